#include "core/grid/search/TeachingMoves.hpp"

#include "core/grid/search/Hint.hpp"
#include "core/grid/search/LevelPlayers.hpp"

#include <vector>

namespace gemline {
namespace {

bool isLaidOut(Swap move, Board layout) {
    if (joinsSpecials(layout, move)) return true;
    layout.exchange(move);
    return layout.hasMatch();
}

} // namespace

Swap plainestMove(const GridPosition& position) {
    const SwapList legal = position.legalMoves();
    return fromTheMatchingGem(position.board, plainestGain(position, {legal.begin(), legal.end()}));
}

std::optional<Swap> laidOutMove(const GridPosition& start, const Board& layout) {
    std::vector<Swap> moves;
    for (const Swap move : start.legalMoves()) {
        if (layout.size() == start.board.size() && isLaidOut(move, layout)) moves.push_back(move);
    }
    if (moves.empty()) return std::nullopt;
    return fromTheMatchingGem(start.board, plainestGain(start, moves));
}

} // namespace gemline
