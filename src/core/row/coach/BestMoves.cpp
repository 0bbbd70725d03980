#include "core/row/coach/BestMoves.hpp"

#include "core/row/coach/MoveEffect.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

namespace gemline {
namespace {

/// Where a gem stands alone makes no difference to the idea.
auto ideaOf(const RowPosition& position, RowMove move) {
    const MoveEffect effect = effectOf(position, move);
    const int block = effect.action == MoveAction::StandsAlone ? 0 : effect.block.first;
    return std::tuple(move.row, effect.action, block, effect.gain());
}

} // namespace

std::vector<MoveVerdict> bestMovesOf(const RowPosition& position, const MoveChances& chances,
                                     RowMove best, std::size_t count) {
    std::vector moves{judgeMove(position, best, chances)};
    std::vector ideas{ideaOf(position, best)};
    for (const RatedMove& rated : chances.ranking()) {
        if (moves.size() >= count) break;
        const auto idea = ideaOf(position, rated.move);
        if (std::ranges::count(ideas, idea) > 0) continue;
        ideas.push_back(idea);
        const MoveVerdict verdict = judgeMove(position, rated.move, chances);
        if (verdict.playedChance <= moves.front().playedChance) moves.push_back(verdict);
    }
    std::ranges::stable_sort(moves, std::ranges::greater{}, &MoveVerdict::playedChance);
    return moves;
}

} // namespace gemline
