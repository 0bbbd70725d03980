#include "core/row/coach/Outlook.hpp"

#include "core/row/GemKinds.hpp"
#include "core/row/Odds.hpp"
#include "core/row/rivals/Policies.hpp"

#include <algorithm>

namespace gemline {
namespace {

MoveEffect threatIn(CompactPosition position) {
    std::vector<MoveEffect> replies;
    for (const GemType colour : allOf<GemType>()) {
        position.hand = {colour, averagePoints};
        replies.push_back(effectOf(position, greedyMove(position)));
    }
    return std::ranges::max(replies, {}, &MoveEffect::gain);
}

bool canWinAtOnce(const CompactPosition& position) {
    return std::ranges::any_of(position.legalMoves(), [&](RowMove move) {
        const CompactPosition after = position.after(move);
        return after.isOver() && after.leader() == position.mover;
    });
}

int knockoutPercentIn(CompactPosition position) {
    int winning = 0;
    int all = 0;
    for (const auto& [piece, weight] : oddsOf(position.rules)) {
        position.hand = piece;
        winning += canWinAtOnce(position) ? weight : 0;
        all += weight;
    }
    return (100 * winning + all / 2) / all;
}

} // namespace

Outlook outlookOf(const RowPosition& position, RowMove move) {
    const CompactPosition after = compact(position).after(move);
    if (after.isOver()) return {effectOf(position, move)};
    return {effectOf(position, move), threatIn(after), knockoutPercentIn(after), after.slotsLeft()};
}

} // namespace gemline
