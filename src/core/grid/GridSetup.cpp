#include "core/grid/GridSetup.hpp"

namespace gemline {

GridRules rulesFor(const GridSetup& setup) {
    GridRules rules{.colours = setup.plain ? fewestColours : setup.colours,
                    .specials = setup.specials && !setup.plain,
                    .reshuffle = setup.mode != Mode::Classic};
    if (setup.mode == Mode::Classic && !setup.plain) {
        rules.levels = {.firstGems = 60, .stepGems = 20, .redraws = 40, .redrawsLost = 4};
    }
    if (setup.mode == Mode::Timed) {
        rules.time = {.startSeconds = 60, .bonusLimitPerMove = 5, .bonusLimitPerGame = 120};
    }
    if (setup.mode == Mode::Daily) rules.moveLimit = 30;
    return rules;
}

} // namespace gemline
