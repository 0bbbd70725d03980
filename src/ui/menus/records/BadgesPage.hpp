#pragma once

#include "core/standing/Statistics.hpp"
#include "ui/controls/Form.hpp"
#include "ui/controls/Scroller.hpp"

namespace gemline::ui {

/// Those that are earned come first. The statistics must outlive the controls.
void addBadgesPage(Form& form, Scroller& scroller, const Statistics& statistics);

} // namespace gemline::ui
