#include "core/codes/Receipt.hpp"

#include "core/codes/CodeError.hpp"
#include "core/codes/FriendGame.hpp"
#include "core/codes/GameSoFar.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace gemline {
namespace {

void requireOnlyFriendsDeeds(const AnyDuel& incoming, std::size_t movesKnown) {
    const Seat own = ownSeatIn(duelOf(incoming));
    const std::vector<Seat> movers = moversOf(incoming);
    const auto added = std::span(movers).subspan(std::min(movesKnown, movers.size()));
    if (std::ranges::count(added, own) > 0 || duelOf(incoming).resigned() == own)
        throw CodeError(CodeFault::MovesForYou);
}

AnyDuel resignedByFriend(const AnyDuel& game) {
    const auto resigned = [](const auto& any) -> AnyDuel {
        return DuelSession(static_cast<const DuelDetails&>(any), any.history,
                           {.resigned = other(ownSeatIn(any))});
    };
    return std::visit(resigned, game);
}

/// Each player has the last word on their own name, and keeps their own count of the series.
AnyDuel withDetailsOfBoth(AnyDuel game, AnyDuel& incoming, AnyDuel& kept) {
    std::visit([&](Duel& duel) { duel.earlierGames = duelOf(kept).earlierGames; }, game);
    ownPlayerIn(game) = ownPlayerIn(kept);
    friendIn(game) = friendIn(friendIn(incoming).name.empty() ? kept : incoming);
    return game;
}

} // namespace

Receipt receiptFor(AnyDuel incoming, AnyDuel kept) {
    using enum Receipt::Kind;
    if (ownSeatIn(duelOf(incoming)) != ownSeatIn(duelOf(kept))) return {Own, std::move(kept)};
    const GameSoFar theirs = gameSoFar(incoming);
    const GameSoFar ours = gameSoFar(kept);
    if (theirs == ours) return {Again, std::move(kept)};
    const bool isAhead = theirs.hasMovesOf(ours);
    if (!isAhead && !ours.hasMovesOf(theirs)) throw CodeError(CodeFault::Rewrites);
    const bool isSameEnding = duelOf(kept).isOver() && duelOf(incoming).isOver() &&
                              theirs.transcript.resigned == ours.transcript.resigned;
    if (isSameEnding) return {Again, std::move(kept)};
    if (!isAhead && !theirs.transcript.resigned) return {Old, std::move(kept)};
    if (duelOf(kept).isOver()) return {Crossed, std::move(kept)};
    requireOnlyFriendsDeeds(incoming, ours.transcript.moves.size());
    // A friend may resign while they wait, and so before they have seen the last moves here.
    return {NextTurn,
            withDetailsOfBoth(isAhead ? incoming : resignedByFriend(kept), incoming, kept)};
}

} // namespace gemline
