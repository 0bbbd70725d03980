#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// What the rivals' cards leave out: who starts, two computers, the tutor and the seed.
class RowSetupScreen final : public Screen {
public:
    explicit RowSetupScreen(Shell& shell);

private:
    [[nodiscard]] Box layout() override;
    [[nodiscard]] Box playerBox(Seat seat);

    RowSetup setup_;
};

} // namespace gemline::ui
