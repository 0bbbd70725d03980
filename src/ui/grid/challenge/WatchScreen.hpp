#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

class WatchScreen final : public Screen {
public:
    WatchScreen(Shell& shell, const to::Watch& /*request*/) : Screen(shell) {}

private:
    [[nodiscard]] Box layout() override { return button({"board", tr("Back"), "", back()}); }
};

} // namespace gemline::ui
