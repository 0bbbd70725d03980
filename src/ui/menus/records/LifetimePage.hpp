#pragma once

#include "core/standing/Statistics.hpp"
#include "ui/controls/Form.hpp"

namespace gemline::ui {

/// The statistics must outlive the controls.
void addLifetimePage(Form& form, const Statistics& statistics);

} // namespace gemline::ui
