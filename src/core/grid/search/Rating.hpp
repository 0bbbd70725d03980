#pragma once

#include "core/grid/rules/Level.hpp"
#include "core/util/Entropy.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace gemline {

struct RatingPlan {
    int seeds = 100;
    Seed firstSeed = 1;
    int targetPercent = 60; ///< How often the suggested move limit lets the casual player win.
    int threads = 1;
    /// A level's games share this much work for each seed, and for 100 seeds at least. A move costs
    /// the cells of its board, and the hint's move 16 times that. It covers 33 moves on 9 by 10.
    std::int64_t workASeed = 64'000;
};

/// How three bots fare at a level. Shares run from 0 to 1.
struct Rating {
    int seeds = 0; ///< Those that the figures rest on: fewer than planned if the work ran out.
    double randomWins = 0;
    double casualWins = 0;
    double hintWins = 0;
    double threeStars = 0; ///< Of the hint's wins.
    double hintSecondsAMove = 0;
    std::optional<int> suggestedMoves; ///< Empty if no limit would do.
    /// At the level's present limit: two in three of either bot's wins earn two stars or more, and
    /// one in three of the hint's earns three.
    StarScores suggestedStars;
};

/// The work of one seed if every bot plays to its last move.
std::int64_t mostWorkForASeed(const Level& level);

inline constexpr int ratingStepsALevel = 1000;

/// Plays a level's seeds in order, as many as fit into its work, and always the first.
/// All but the timings are the same on any number of threads.
/// `onProgress` is given the steps done over all the levels, as they grow, by one thread at a time.
std::vector<Rating> rate(const std::vector<Level>& levels, const RatingPlan& plan,
                         const std::function<void(int)>& onProgress);

} // namespace gemline
