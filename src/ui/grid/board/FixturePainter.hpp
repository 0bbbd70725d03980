#pragma once

#include "core/grid/board/Board.hpp"
#include "ui/draw/Surface.hpp"
#include "ui/grid/board/BoardGeometry.hpp"
#include "ui/motion/Easing.hpp"

#include <optional>

// Portals, belts and springs, as they lie on a board.
namespace gemline::ui {

/// What a game's springs are counting.
struct SpringClock {
    int movesMade = 0;
    bool givesRelics = true;
};

struct FixtureMotion {
    Ambience ambience{0, 0};
    float beltStep = 0;                   ///< From 0 to 1 while the belts move.
    std::optional<SpringClock> springs{}; ///< Without it they show no count.
};

Colour colourOfPortal(int number);

void drawFixturesUnderPieces(Surface& surface, const BoardGeometry& geometry, const Board& board,
                             const FixtureMotion& motion);
/// The arrows, runes and counts, and where relics leave, which no piece may hide.
void drawFixturesOverPieces(Surface& surface, const BoardGeometry& geometry, const Board& board,
                            const FixtureMotion& motion);

} // namespace gemline::ui
