#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// Asks before a hint or an undo costs a prize. It covers the board, as a pause does.
class ConfirmHelpScreen final : public Screen {
public:
    ConfirmHelpScreen(Shell& shell, to::ConfirmHelp question)
        : Screen(shell), question_(std::move(question)) {}

private:
    [[nodiscard]] Box layout() override;

    to::ConfirmHelp question_;
};

} // namespace gemline::ui
