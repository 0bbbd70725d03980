#pragma once

#include "core/standing/Badges.hpp"
#include "ui/layout/Box.hpp"

namespace gemline::ui {

/// With how far it has come, unless it is earned.
Box badgeBox(const Badge& badge, const Statistics& statistics);

/// Those that are earned come first.
Box badgesPage(const Statistics& statistics);

} // namespace gemline::ui
