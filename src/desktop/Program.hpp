#pragma once

#include "ui/App.hpp"

namespace gemline::desktop {

/// Opens the window and runs the game in it until it ends. There must be a display.
void runInWindow(ui::App& app);

} // namespace gemline::desktop
