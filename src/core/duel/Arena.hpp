#pragma once

#include "core/duel/AnyDuel.hpp"
#include "core/util/Entropy.hpp"

#include <functional>

namespace gemline {

/// Each deal is played twice, with the seats exchanged, so that luck mostly cancels.
struct Contest {
    Opponent challenger = Opponent::Expert;
    Opponent defender = Opponent::Greedy;
    DuelRules rules;
    int deals = 1;
    Seed seed = 1;
};

struct ContestResult {
    int wins = 0; ///< The challenger's.
    int ties = 0;
    int losses = 0;
    double score = 0;        ///< From 0 to 1, a tie counting half.
    double margin = 0;       ///< Half the width of the score's 95% interval.
    double starterScore = 0; ///< Of whoever moved first.
    int medianTurns = 0;
    int mostTurns = 0;
    double challengerSecondsAMove = 0; ///< Of CPU.
    double defenderSecondsAMove = 0;
};

/// All but the timings are the same on any number of threads.
/// `onProgress` is given the number of finished deals, by one thread at a time.
ContestResult runContest(const Contest& contest, int threads,
                         const std::function<void(int)>& onProgress);

} // namespace gemline
