#pragma once

#include "ui/controls/Lists.hpp"
#include "ui/layout/Box.hpp"

namespace gemline::ui {

/// Gives each box its place in `area`. @returns their controls, in the order to draw them in.
/// `textSize` is the player's, in percent; the whole is set smaller if it would not fit otherwise.
Controls layOut(Box root, Rect area, TextMeasurer& measurer, int textSize, Lists& lists);

} // namespace gemline::ui
