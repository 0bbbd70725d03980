#pragma once

#include "ui/shell/Screen.hpp"

#include <utility>

namespace gemline::ui {

/// Asks before a new game takes the place of a rated one.
class ConfirmLeaveScreen final : public Screen {
public:
    ConfirmLeaveScreen(Shell& shell, to::ConfirmLeave question)
        : Screen(shell), question_(std::move(question)) {}

private:
    [[nodiscard]] Box layout() override;

    to::ConfirmLeave question_;
};

} // namespace gemline::ui
