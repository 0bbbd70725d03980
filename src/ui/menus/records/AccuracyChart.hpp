#pragma once

#include "core/profile/Profile.hpp"
#include "ui/layout/Box.hpp"

namespace gemline::ui {

/// The latest unassisted games against rivals that have been judged, on a scale from 0 to 100%.
Box accuracyChart(const Profile& profile, GameKind game);

} // namespace gemline::ui
