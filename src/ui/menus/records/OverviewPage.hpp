#pragma once

#include "ui/layout/Box.hpp"
#include "ui/shell/Shell.hpp"

namespace gemline::ui {

/// The player at a glance: their progress, their finest badges, the next one, and their feats.
Box overviewPage(Shell& shell);

} // namespace gemline::ui
