#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

class MissedMovesScreen final : public Screen {
public:
    MissedMovesScreen(Shell& shell, const to::MissedMoves& /*request*/) : Screen(shell) {}

private:
    [[nodiscard]] Box layout() override { return button({"board", tr("Back"), "", back()}); }
};

} // namespace gemline::ui
