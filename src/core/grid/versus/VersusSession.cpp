#include "core/grid/versus/VersusSession.hpp"

#include "core/grid/versus/Arenas.hpp"

namespace gemline {

VersusSession newSession(const VersusSetup& setup) {
    const Seed seed = setup.seed.value_or(freshSeed());
    return {{.id = freshGameId(), .seed = seed, .players = setup.players, .arena = setup.arena},
            History(dealDuel(VersusRules{}, Random(seed), Seat::One, layoutOfArena(setup.arena)))};
}

VersusSession rematch(const VersusSession& finished) {
    DuelDetails next = detailsOfRematch(finished);
    next.arena = finished.arena;
    return {next,
            History(dealDuel(finished.position().rules, Random(next.seed),
                             other(finished.scoreboard().starter), layoutOfArena(next.arena)))};
}

} // namespace gemline
