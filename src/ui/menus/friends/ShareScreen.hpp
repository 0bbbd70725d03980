#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

class ShareScreen final : public Screen {
public:
    ShareScreen(Shell& shell, const to::Share& /*request*/) : Screen(shell) {}

private:
    [[nodiscard]] Box layout() override { return button({"share", tr("Back"), "", back()}); }
};

} // namespace gemline::ui
