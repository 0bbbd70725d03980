#pragma once

#include "ui/layout/Box.hpp"
#include "ui/shell/Shell.hpp"

namespace gemline::ui {

/// How the player stands with each rival, and how well they have been playing.
Box duelsPage(Shell& shell);

} // namespace gemline::ui
