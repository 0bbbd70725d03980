#pragma once

#include "core/codes/ChallengeCode.hpp"
#include "core/grid/session/Challenge.hpp"

#include "support/Games.hpp"

namespace gemline::test {

/// @throws std::bad_variant_access if it is refused.
inline std::string codeOf(const GridSession& finished, std::string_view name = "Ana") {
    return std::get<std::string>(challengeCodeOf(finished, name));
}

/// As a friend gets it, by way of its code.
inline GridSession challengeFrom(const GridSession& finished, std::string_view name = "Ana") {
    return openChallenge(findCode(codeOf(finished, name)));
}

/// Without its par, which takes long to work out.
inline GridSession dailyOn(Date day) {
    const auto seed = static_cast<Seed>(day.number);
    const GridGame dealt = newSession(GridSetup{.seed = seed}).history.start();
    return {{.id = freshGameId(), .mode = Mode::Daily, .seed = seed, .par = 1},
            History(GridGame({rulesFor(GridSetup{.mode = Mode::Daily}), dealt.position().board},
                             dealt.random()))};
}

inline GridSession timedOutAfter(int moves, Seed seed) {
    GridSession game = playedOn(newSession(GridSetup{.mode = Mode::Timed, .seed = seed}), moves);
    game.spend(std::chrono::hours(1));
    return game;
}

} // namespace gemline::test
