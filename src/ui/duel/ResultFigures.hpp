#pragma once

#include "core/standing/PlayerRating.hpp"
#include "ui/layout/Box.hpp"

#include <vector>

// Parts of a duel's results.
namespace gemline::ui {

/// What the game did to the rating, or why it did nothing. The figure has come `progress` of its
/// way.
Box ratingChangeBox(const PlayerRating& rating, const Duel& game, float progress);

/// How a match stands, with a trophy once it is won. Nothing for a single game.
Box matchBox(const Duel& game);

/// Of the rounds that were begun.
std::vector<PerSeat<int>> pointsByRound(const VersusSession& game);
/// A pair of bars for each round, which have grown to `progress` of their height.
Box roundsChart(const std::vector<PerSeat<int>>& rounds, float progress);

} // namespace gemline::ui
