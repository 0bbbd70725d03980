#pragma once

#include "core/grid/rules/Level.hpp"
#include "core/util/Entropy.hpp"

#include <functional>
#include <vector>

namespace gemline {

struct RatingPlan {
    int seeds = 100;
    Seed firstSeed = 1;
    int targetPercent = 60; ///< How often the suggested move limit lets the casual player win.
    int threads = 1;
};

/// How three bots fare at a level. Shares run from 0 to 1.
struct Rating {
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

/// All but the timings are the same on any number of threads.
/// `onProgress` is given the number of seeds played, over all the levels.
std::vector<Rating> rate(const std::vector<Level>& levels, const RatingPlan& plan,
                         const std::function<void(int)>& onProgress);

} // namespace gemline
