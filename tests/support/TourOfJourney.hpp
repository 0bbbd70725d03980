#pragma once

#include "core/grid/versus/Arenas.hpp"

#include "support/Levels.hpp"
#include "support/Tester.hpp"

#include <functional>
#include <string>

namespace gemline::test {

/// Wins of the Journey's first levels, as the records would have them.
inline Records journeyWins(int levels, int stars) {
    Records records;
    for (int level = 1; level <= levels; ++level)
        records.scores.push_back(
            {.id = static_cast<GameId>(1000 + level),
             .variant = {.mode = Mode::Journey, .level = journeyLevel(level).card.name},
             .score = 5000,
             .date = today(),
             .stars = stars});
    return records;
}

/// A part of the Tour. It leaves a profile that has come far, so it goes last.
inline void tourOfJourney(Tester& tester, const std::function<void(const std::string&)>& stopAt) {
    ui::App& app = tester.app();
    app.play({playedOn(newSession(GridSetup{.mode = Mode::Mine, .seed = 1}), 9)});
    stopAt("far-mine");
    app.play({newSession(VersusSetup{against(Opponent::Easy).players, 1, "clockwork"})});
    stopAt("far-arena");

    tester.profile().record(journeyWins(70, 2));
    app.goFromTitle(ui::to::GridModes{});
    stopAt("far-modes");
    for (int level = 10; level <= journeyLength(); level += 10) {
        app.goFromTitle(ui::to::Map{level});
        stopAt("far-map-" + std::to_string(level));
    }
    tester.clickEach({"crown", "reward.sea"});
    stopAt("far-crown");
    app.play({wonLevel(1)});
    stopAt("far-rewards");
    app.goFromTitle(ui::to::JourneyWon{});
    for (const char* scene : {"far-ending-crown", "far-ending-credits"}) {
        tester.click("next");
        stopAt(scene);
    }
}

} // namespace gemline::test
