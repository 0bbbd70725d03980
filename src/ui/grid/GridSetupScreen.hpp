#pragma once

#include "ui/Screen.hpp"

namespace gemline::ui {

class Form;

class GridSetupScreen final : public Screen {
public:
    GridSetupScreen(Shell& shell, const GridSetup& setup);

private:
    [[nodiscard]] Controls controls() override;
    void addBoardChoices(Form& form);
    void start();

    GridSetup setup_;
    bool displacesGame_;
};

} // namespace gemline::ui
