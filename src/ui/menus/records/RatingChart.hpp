#pragma once

#include "core/standing/PlayerRating.hpp"
#include "ui/layout/Box.hpp"

namespace gemline::ui {

/// The rating over its latest games, in a band of its doubt, against the rivals' under these rules.
/// There must be a rated game.
Box ratingChart(const PlayerRating& rating, DuelKind kind);

} // namespace gemline::ui
