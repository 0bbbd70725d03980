#pragma once

#include "ui/shell/Screen.hpp"

#include <memory>

// The one place that knows every screen.
namespace gemline::ui {

std::unique_ptr<Screen> screenFor(Shell& shell, Destination destination);
std::unique_ptr<Screen> screenFor(Shell& shell, OpenedGame game);

} // namespace gemline::ui
