#pragma once

#include "core/save/Records.hpp"
#include "ui/controls/Form.hpp"

namespace gemline::ui {

// The pages that are tables. What they are given must outlive the controls.

/// `chosenVariant` counts among those that the mode has scores on.
void addScoresPage(Form& form, const Records& records, Mode mode, int& chosenVariant);
void addDuelsPage(Form& form, const Records& records);

} // namespace gemline::ui
