#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

class Form;

class RowSetupScreen final : public Screen {
public:
    RowSetupScreen(Shell& shell, RowSetup setup);

private:
    [[nodiscard]] Controls controls() override;
    void addPlayer(Form& form, Seat seat);

    RowSetup setup_;
    std::vector<StoredGame> unfinished_;
};

} // namespace gemline::ui
