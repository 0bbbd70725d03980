#include "core/row/coach/Reply.hpp"

#include "core/row/Odds.hpp"

#include <algorithm>
#include <cstdlib>
#include <ranges>
#include <vector>

namespace gemline {
namespace {

/// Who is dealt the next gem after which move, and where it goes.
struct ReplyPlan {
    RowMove follows;
    Seat player;
    Seat row;
};

Reply bestReplyWith(const Gem& gem, const RowPosition& position, const ReplyPlan& plan) {
    CompactPosition after = compact(position).after(plan.follows);
    after.mover = plan.player;
    after.hand = gem;
    const RowMove move = bestMoveIn(after, plan.row);
    return {plan.follows, gem, move, after.preview(move).scoreChange};
}

Reply typicalReply(const RowPosition& position, const ReplyPlan& plan, GemType colour,
                   const ProspectsByColour& prospects) {
    std::vector<Reply> replies;
    for (int points = 0; points <= mostPoints; points += pointStep)
        replies.push_back(bestReplyWith({colour, points}, position, plan));
    return std::ranges::min(replies, {}, [&](const Reply& reply) {
        const int gain = plan.row == plan.player ? reply.scoreChange : -reply.scoreChange;
        return std::pair(std::abs(gain - prospects[colour].points),
                         std::abs(reply.gem.getPoints() - averagePoints));
    });
}

/// With a piece that the better move would have survived.
std::optional<Reply> winningReply(const RowPosition& position, const MoveVerdict& verdict) {
    CompactPosition played = compact(position).after(verdict.played);
    CompactPosition better = compact(position).after(verdict.best);
    for (const PieceOdds& odds : oddsOf(position.rules)) {
        played.hand = better.hand = odds.piece;
        if (const auto move = winningMoveIn(played); move && !winningMoveIn(better))
            return Reply{verdict.played, odds.piece, *move, played.preview(*move).scoreChange,
                         true};
    }
    return std::nullopt;
}

} // namespace

std::optional<Reply> replyIn(const RowPosition& position, const Reason& reason) {
    const Seat mover = position.mover;
    const Seat rival = other(mover);
    const MoveVerdict& verdict = reason.verdict;
    switch (reason.kind) {
    case ReasonKind::LeftKnockout: return winningReply(position, verdict);
    case ReasonKind::FragileBlock:
    case ReasonKind::LeftBlockOpen:
        return typicalReply(position, {verdict.played, rival, mover}, reason.nextGem,
                            reason.played.ownLosses);
    case ReasonKind::WeakerOwnRow:
        return typicalReply(position, {verdict.best, mover, mover}, reason.nextGem,
                            reason.better.ownScoring);
    case ReasonKind::StrongerOtherRow:
    case ReasonKind::HandedOverGem:
        return typicalReply(position, {verdict.played, rival, rival}, reason.nextGem,
                            reason.played.otherScoring);
    default: return std::nullopt;
    }
}

RowMove gapBefore(const RowPosition& position, RowMove move, RowMove later) {
    if (later.row != move.row) return later;
    const std::vector<Burst> bursts = position.preview(move).bursts;
    for (const Burst& burst : std::views::reverse(bursts))
        later.gap += later.gap > burst.first ? burst.count : 0;
    later.gap -= later.gap > move.gap ? 1 : 0;
    return later;
}

} // namespace gemline
