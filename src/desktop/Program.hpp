#pragma once

#include "desktop/Display.hpp"
#include "ui/app/App.hpp"

namespace gemline::desktop {

/// Opens the window and runs the game in it until it ends. The display must be open.
void runInWindow(ui::App& app, DisplayConnection& display);

} // namespace gemline::desktop
