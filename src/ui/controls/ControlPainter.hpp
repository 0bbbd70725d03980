#pragma once

#include "ui/controls/Control.hpp"
#include "ui/draw/Surface.hpp"

namespace gemline::ui {

void drawControl(Surface& surface, const Control& control, ControlState state);

} // namespace gemline::ui
