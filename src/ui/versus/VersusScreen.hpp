#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

class VersusScreen final : public Screen {
public:
    VersusScreen(Shell& shell, const VersusSession& /*request*/) : Screen(shell) {}

private:
    [[nodiscard]] Box layout() override { return button({"board", tr("Back"), "", back()}); }
};

} // namespace gemline::ui
