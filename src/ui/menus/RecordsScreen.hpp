#pragma once

#include "ui/shell/Screen.hpp"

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
    void addScores(Form& form, Mode mode);
    void addDuels(Form& form) const;

    Records records_;
    int tab_ = 0;
    int variant_ = 0; ///< Of those that the tab's mode has scores on.
};

} // namespace gemline::ui
