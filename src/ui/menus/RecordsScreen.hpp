#pragma once

#include "ui/Screen.hpp"

#include <string>
#include <vector>

namespace gemline::ui {

class Form;

/// One tab for each mode of Gem Grid, and a last one for Gem Row.
class RecordsScreen final : public Screen {
public:
    explicit RecordsScreen(Shell& shell) : Screen(shell), records_(shell.data().records()) {}

private:
    [[nodiscard]] Controls controls() override;
    void addScores(Form& form, Mode mode) const;
    void addDuels(Form& form) const;

    Records records_;
    int tab_ = 0;
};

} // namespace gemline::ui
