#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

class Form;

/// What the rivals' cards leave out: who starts, two computers, and the seed.
class RowSetupScreen final : public Screen {
public:
    explicit RowSetupScreen(Shell& shell);

private:
    [[nodiscard]] Controls controls() override;
    void addPlayer(Form& form, Seat seat);

    RowSetup setup_;
};

} // namespace gemline::ui
