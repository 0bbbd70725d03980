#pragma once

#include "ui/Screen.hpp"

namespace gemline::ui {

class Form;

class RowSetupScreen final : public Screen {
public:
    RowSetupScreen(Shell& shell, RowSetup setup);

private:
    [[nodiscard]] Controls controls() override;
    void addPlayer(Form& form, Seat seat);

    RowSetup setup_;
    bool displacesGame_;
};

} // namespace gemline::ui
