#pragma once

#include "ui/layout/Box.hpp"
#include "ui/shell/Shell.hpp"

namespace gemline::ui {

/// The tallies against friends, and every finished duel, the latest first and a page at a time.
/// `page` counts from 0, and must outlive it.
Box historyPage(Shell& shell, int& page);

} // namespace gemline::ui
