#include "core/grid/versus/VersusSession.hpp"

namespace gemline {

VersusSession newSession(const VersusSetup& setup) {
    const Seed seed = setup.seed.value_or(freshSeed());
    return {{freshGameId(), seed, setup.players},
            History(dealDuel(VersusRules{}, Random(seed), Seat::One))};
}

} // namespace gemline
