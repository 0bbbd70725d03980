#pragma once

#include "ui/app/App.hpp"

namespace gemline::desktop {

/// Opens the window and runs the game in it until it ends.
/// @throws std::runtime_error where there can be no window, saying what is missing.
void runInWindow(ui::App& app);

} // namespace gemline::desktop
