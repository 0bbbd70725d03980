#include "core/grid/versus/Playout.hpp"

#include "core/grid/rules/Blasts.hpp"
#include "core/util/Entropy.hpp"

#include <algorithm>

namespace gemline {
namespace {

// In gems, roughly. They only rank moves at a glance, which is many times faster than playing each.
constexpr PerSpecial worthOfBlast{.flame = 7, .star = 11, .prism = 9, .nova = 20};
constexpr int worthOfFreeMove = 5;

int blastWorthOf(Tile tile) {
    return tile.special == Special::None ? 0 : worthOfBlast[tile.special];
}

/// The gems of one colour that would lie in line with a gem, to both sides of it.
struct Neighbours {
    int length = 0;
    int blasts = 0;
};

/// The gem leaves `from` for `to`. The lattice's margin stops each walk.
Neighbours lineThrough(const Board& board, int from, int to, int step) {
    const char* letters = Lattice::lettersOf(board.grid());
    Neighbours line;
    for (const int way : {-step, step}) {
        for (int index = to + way; index != from && letters[index] == letters[from]; index += way) {
            ++line.length;
            line.blasts += blastWorthOf(board.at(index));
        }
    }
    return line.length >= 2 ? line : Neighbours{};
}

int worthOfArrival(const VersusPosition& position, int from, int to) {
    const Board& board = position.grid.board;
    if (!board.at(from).isGem()) return 0;
    const Neighbours across = lineThrough(board, from, to, 1);
    const Neighbours down = lineThrough(board, from, to, board.lattice().stride());
    const int gems = 1 + across.length + down.length;
    if (gems == 1) return 0;
    return gems + across.blasts + down.blasts + blastWorthOf(board.at(from)) +
           (gems > 3 && position.canEarnFreeMove() ? worthOfFreeMove : 0);
}

int worthAtAGlance(const VersusPosition& position, Swap swap) {
    const Board& board = position.grid.board;
    const int from = board.lattice().indexOf(swap.from);
    const int to = board.lattice().indexOf(swap.to());
    const int one = blastWorthOf(board.at(from));
    const int other = blastWorthOf(board.at(to));
    if (one > 0 && other > 0) return 2 * (one + other);
    if (movedPrism(board, swap)) return worthOfBlast.prism;
    return worthOfArrival(position, from, to) + worthOfArrival(position, to, from);
}

/// Of equals the lowest, since more gems fall after it, and may match.
Swap mostStrikingMove(const VersusPosition& position, const SwapList& moves) {
    return std::ranges::max(moves, {}, [&](Swap swap) {
        return worthAtAGlance(position, swap) * maxBoardSide + swap.from.row;
    });
}

} // namespace

Exchange Playout::after(Swap first, Random future) {
    const int lastTurn = start_.turnsPlayed + (horizon_ == Horizon::Reply ? 1 : 0);
    scratch_ = start_; // Reuses the board's memory.
    scratch_.advance(first, future);
    while (scratch_.turnsPlayed <= lastTurn) {
        const SwapList moves = scratch_.legalMoves();
        if (moves.empty()) break;
        scratch_.advance(mostStrikingMove(scratch_, moves), future);
    }
    const auto gainOf = [&](Seat seat) { return scratch_.scores[seat] - start_.scores[seat]; };
    return {gainOf(start_.mover), gainOf(other(start_.mover))};
}

Random randomFrom(const VersusPosition& position) {
    return randomFrom(position.grid.board.grid().toString());
}

} // namespace gemline
