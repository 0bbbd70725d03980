#include "core/grid/session/GridSetup.hpp"

namespace gemline {

GridRules rulesFor(const GridSetup& setup) {
    const ModeRules& mode = rulesOf(setup.mode);
    const bool specials = setup.specials && !setup.plain;
    return {.colours = setup.plain ? fewestColours : setup.colours,
            .specials = specials,
            .combos = specials && setup.combos,
            .comboIsAMove = specials && setup.combos,
            .finale = mode.end.hasClock(),
            .reshuffle = mode.end.reshuffle,
            .moveLimit = mode.end.moveLimit,
            .stageBar = setup.plain ? StageBar{} : mode.stageBar,
            .time = mode.end.time};
}

} // namespace gemline
