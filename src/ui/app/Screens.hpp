#pragma once

#include "ui/shell/Screen.hpp"

#include <memory>

// The one place that knows every screen.
namespace gemline::ui {

/// `seed`, from the command line, is what a set-up screen offers.
std::unique_ptr<Screen> screenFor(Shell& shell, Destination destination, std::optional<Seed> seed);
std::unique_ptr<Screen> screenFor(Shell& shell, OpenedGame game);

} // namespace gemline::ui
