#include "core/codes/FriendGame.hpp"

#include "core/codes/GameSoFar.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace gemline {
namespace {

std::ptrdiff_t countOfFriendsMoves(const AnyDuel& game) {
    return std::ranges::count(moversOf(game), other(ownSeatIn(duelOf(game))));
}

FriendGame furtherOf(const FriendGame& kept, const FriendGame& newcomer) {
    if (isSameState(kept.game, newcomer.game))
        return {newcomer.game, std::max(kept.handling, newcomer.handling), kept.lastPlayed};
    return overtakes(newcomer.game, kept.game) ? newcomer : kept;
}

Player& playerOfDuel(AnyDuel& game, Seat seat) {
    return std::visit([seat](Duel& any) -> Player& { return any.players[seat]; }, game);
}

} // namespace

FriendStatus statusOf(const Duel& game, Handling handling) {
    if (handling == Handling::Removed) return FriendStatus::Removed;
    if (game.isHumanHereToMove()) return FriendStatus::YourMove;
    if (handling == Handling::Unsent) return FriendStatus::ToSend;
    return game.isOver() ? FriendStatus::Finished : FriendStatus::TheirMove;
}

int FriendGames::countOpen() const {
    return static_cast<int>(std::ranges::count_if(games_, &FriendGame::isOpen));
}

const FriendGame* FriendGames::find(GameId id) const {
    const auto found =
        std::ranges::find(games_, id, [](const FriendGame& any) { return any.duel().id; });
    return found != games_.end() ? &*found : nullptr;
}

void FriendGames::merge(const FriendGame& newcomer) {
    const GameId id = newcomer.duel().id;
    const FriendGame* kept = find(id);
    FriendGame further = kept != nullptr ? furtherOf(*kept, newcomer) : newcomer;
    std::erase_if(games_, [id](const FriendGame& any) { return any.duel().id == id; });
    const auto place = std::ranges::find_if(games_, [&](const FriendGame& any) {
        return std::pair(further.status(), any.lastPlayed) <=
               std::pair(any.status(), further.lastPlayed);
    });
    games_.insert(place, std::move(further));
}

void FriendGames::merge(const FriendGames& newcomers) {
    // From the back, so that equals keep their order.
    for (const FriendGame& game : std::views::reverse(newcomers.games_)) merge(game);
}

std::optional<AnyDuel> gameByCodeIn(const Session& session) {
    const Duel* duel = duelIn(session);
    if (duel == nullptr || !duel->isByCode()) return std::nullopt;
    if (const auto* row = std::get_if<RowSession>(&session)) return *row;
    return std::get<VersusSession>(session);
}

Player& ownPlayerIn(AnyDuel& game) {
    return playerOfDuel(game, ownSeatIn(duelOf(game)));
}

Player& friendIn(AnyDuel& game) {
    return playerOfDuel(game, other(ownSeatIn(duelOf(game))));
}

bool overtakes(const AnyDuel& newcomer, const AnyDuel& kept) {
    if (newcomer.index() != kept.index() || ownSeatIn(duelOf(newcomer)) != ownSeatIn(duelOf(kept)))
        return false;
    if (gameSoFar(newcomer).follows(gameSoFar(kept))) return true;
    return !duelOf(kept).isOver() && countOfFriendsMoves(newcomer) > countOfFriendsMoves(kept);
}

bool isSameState(const AnyDuel& one, const AnyDuel& another) {
    return ownSeatIn(duelOf(one)) == ownSeatIn(duelOf(another)) &&
           gameSoFar(one) == gameSoFar(another);
}

} // namespace gemline
