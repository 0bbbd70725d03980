#pragma once

#include "core/standing/Standing.hpp"
#include "ui/controls/Form.hpp"

namespace gemline::ui {

// The pages that are tables. What they are given must outlive the controls.

/// `chosenVariant` counts among those that the mode has scores on.
void addScoresPage(Form& form, const HighScores& scores, Mode mode, int& chosenVariant);
void addDuelsPage(Form& form, const Records& records, const Standing& standing);

} // namespace gemline::ui
