#pragma once

#include "support/Games.hpp"
#include "support/Tester.hpp"

#include <functional>
#include <string>

namespace gemline::test {

inline GridSession sampleToWatch() {
    return retiredAfter(newSession(GridSetup{.seed = 1}), 1);
}

inline GridSession sampleWithMissedMoves() {
    return retiredAfter(newSession(GridSetup{.seed = 1}), 1);
}

inline GridSession sampleChallenge() {
    return retiredAfter(newSession(GridSetup{.seed = 1}), 1);
}

inline GridSession sampleAnsweredChallenge() {
    return retiredAfter(newSession(GridSetup{.seed = 1}), 1);
}

/// A part of the Tour.
inline void tourOfChallenges(Tester& /*tester*/,
                             const std::function<void(const std::string&)>& /*stopAt*/) {}

} // namespace gemline::test
