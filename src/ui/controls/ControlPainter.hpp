#pragma once

#include "ui/controls/Control.hpp"

namespace gemline::ui {

void drawControl(Surface& surface, const Control& control, ControlState state);

/// The marks of hover, press and focus, for a tile to draw over itself.
void drawState(Surface& surface, Rect rect, float radius, ControlState state);

/// "Ctrl+S", or "Cmd+S" on a Mac.
std::string labelOf(KeyPress press);

} // namespace gemline::ui
