#include "core/row/RowSession.hpp"

namespace gemline {

RowSession newSession(const RowSetup& setup) {
    const Seed seed = setup.seed.value_or(freshSeed());
    return {{freshGameId(), seed, setup.players},
            History(newRowGame(rulesFor(setup.rules), Random(seed)))};
}

} // namespace gemline
