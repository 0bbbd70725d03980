#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

class ConfirmLeaveScreen final : public Screen {
public:
    ConfirmLeaveScreen(Shell& shell, const to::ConfirmLeave& /*request*/) : Screen(shell) {}

private:
    [[nodiscard]] Box layout() override { return button({"accept", tr("Back"), "", back()}); }
};

} // namespace gemline::ui
