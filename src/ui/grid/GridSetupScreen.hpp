#pragma once

#include "ui/shell/Screen.hpp"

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
    std::vector<StoredGame> unfinished_;
};

} // namespace gemline::ui
