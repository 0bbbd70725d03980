#include "core/grid/GridSetup.hpp"

namespace gemline {

GridRules rulesFor(const GridSetup& setup) {
    const ModeRules& mode = rulesOf(setup.mode);
    return {.colours = setup.plain ? fewestColours : setup.colours,
            .specials = setup.specials && !setup.plain,
            .reshuffle = mode.reshuffle,
            .moveLimit = mode.moveLimit,
            .levels = setup.plain ? Levels{} : mode.levels,
            .time = mode.time};
}

} // namespace gemline
