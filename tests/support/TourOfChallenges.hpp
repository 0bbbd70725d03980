#pragma once

#include "support/Challenges.hpp"
#include "support/Levels.hpp"
#include "support/Tester.hpp"

#include <functional>
#include <string>

namespace gemline::test {

/// As wide as a name can be.
inline constexpr std::string_view sampleChallenger = "WWWWWWWWWWWWWWWW";

inline GridSession sampleToWatch() {
    return retiredAfter(newLevel(14), 1);
}

inline GridSession sampleWithMissedMoves() {
    return retiredAfter(newLevel(14), 4);
}

inline GridSession sampleChallenge() {
    return challengeFrom(retiredAfter(newSession(GridSetup{.seed = 1}), 12), "Zk Trzc");
}

inline GridSession sampleAnsweredChallenge() {
    return playedOn(sampleChallenge(), 12, 3);
}

/// A part of the Tour.
inline void tourOfChallenges(Tester& tester,
                             const std::function<void(const std::string&)>& stopAt) {
    ui::App& app = tester.app();
    GridSession daily = playedOn(dailyOn({20240229}));
    daily.markAssisted();
    app.play({challengeFrom(daily, sampleChallenger)});
    stopAt("challenge-on-a-daily");
    tester.click("accept");
    stopAt("challenge-play");

    const GridSession puzzle = newSession(GridSetup{.mode = Mode::Puzzle, .puzzle = 20});
    app.play({challengeFrom(retiredAfter(puzzle, 1), "")});
    tester.click("accept");
    stopAt("challenge-puzzle");

    app.play({playedOn(challengeFrom(wonLevel(14), sampleChallenger))});
    stopAt("challenge-lost");
    tester.clickEach({"watch", "play", "step"});
    stopAt("challenge-watch");

    app.play({daily});
    stopAt("missed-offer");
    tester.click("missed");
    stopAt("missed-daily");
    tester.click("best");
    stopAt("missed-best");

    app.goFromTitle(ui::to::MissedMoves{retiredAfter(newLevel(1), 0)});
    stopAt("missed-none");
}

} // namespace gemline::test
