#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

class Form;

class RowSetupScreen final : public Screen {
public:
    explicit RowSetupScreen(Shell& shell);

private:
    [[nodiscard]] Controls controls() override;
    void addPlayer(Form& form, Seat seat);

    RowSetup setup_;
    std::vector<StoredGame> unfinished_;
};

} // namespace gemline::ui
