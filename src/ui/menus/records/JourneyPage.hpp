#pragma once

#include "ui/layout/Box.hpp"
#include "ui/shell/Shell.hpp"

namespace gemline::ui {

/// The stars of each world and each level. A world leads to its map.
Box journeyPage(Shell& shell);

} // namespace gemline::ui
