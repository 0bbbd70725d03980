#pragma once

#include "core/grid/versus/SureGain.hpp"
#include "ui/grid/board/BoardGeometry.hpp"

#include "support/Duels.hpp"
#include "support/Tester.hpp"

namespace gemline::test {

/// On the board of Versus, its lesson or its review.
inline void swapOnSharedBoard(Tester& tester, Swap swap) {
    const auto board = ui::BoardGeometry::fit({7, 7}, tester.placeOf("board"));
    for (const Cell cell : {swap.from, swap.to()}) tester.click(board.pointAt(ui::placeOf(cell)));
}

/// The first seat plays as Pip does and the second as Magda, until so many turns are over.
inline VersusSession afterTurns(VersusSession game, int turns) {
    while (game.position().turnsPlayed < turns) {
        const bool isFirst = game.position().mover == Seat::One;
        game.play(chooseMove(isFirst ? Opponent::Easy : Opponent::Greedy, game.position()));
    }
    return game;
}

} // namespace gemline::test
