#include "core/profile/ReceiveCode.hpp"

#include "core/codes/CodeError.hpp"
#include "core/codes/Receipt.hpp"
#include "core/grid/session/Challenge.hpp"
#include "core/profile/OwnName.hpp"
#include "core/profile/PlayersLevels.hpp"

#include <utility>

namespace gemline {
namespace {

Receipt receiptIn(const Profile& profile, AnyDuel incoming) {
    const GameId id = duelOf(incoming).id;
    if (const FriendGame* kept = profile.friendGames().find(id))
        return receiptFor(std::move(incoming), kept->game);
    if (profile.records().holdsGame(id)) throw CodeError(CodeFault::EndedBefore);
    if (const std::string name = ownName(profile.settings()); !name.empty())
        ownPlayerIn(incoming).name = name;
    return {Receipt::Kind::NewGame, std::move(incoming)};
}

/// Empty for a code that has brought something new.
std::optional<Notice> noticeOfReceipt(Receipt::Kind kind) {
    switch (kind) {
    case Receipt::Kind::Again:
        return Notice{Notice::Kind::CodeOpenedBefore,
                      "You have already opened this code. Nothing has changed."};
    case Receipt::Kind::Old:
        return Notice{Notice::Kind::OldCode,
                      "This is an old code, from an earlier turn. Here is the game as it stands."};
    case Receipt::Kind::Own:
        return Notice{Notice::Kind::OwnCode,
                      "This is your own code, for your friend to open. Nothing has changed."};
    case Receipt::Kind::Crossed:
        return Notice{Notice::Kind::EndingsCrossed,
                      "This game had ended here before that code came. Nothing has changed."};
    case Receipt::Kind::NewGame:
    case Receipt::Kind::NextTurn: break;
    }
    return std::nullopt;
}

bool answersThePlayer(const Challenge& challenge, const Profile& profile) {
    const Challenge* first = challenge.answered.get();
    if (first == nullptr) return false;
    // The records know only some games by id.
    return profile.records().holdsGame(first->game->id) ||
           (!first->sender.empty() && first->sender == ownName(profile.settings()));
}

void receiveChallenge(Session& challenge, Profile& profile) {
    const GridSession& grid = std::get<GridSession>(challenge);
    if (answersThePlayer(grid.challenge.value(), profile)) {
        challenge = comparisonOf(grid).value();
        return;
    }
    const GameSummary summary = summaryOf(challenge);
    const UnfinishedGame* begun = profile.unfinished(summary.kind, summary.mode);
    if (begun == nullptr || begun->summary.id != summary.id) return;
    if (auto resumed = profile.resume(summary.kind, summary.mode)) challenge = std::move(*resumed);
}

void receiveLevel(OpenedGame& game, Profile& profile) {
    const std::string id = keepReceivedLevel(game.level.value(), profile);
    if (const KeptLevel* kept = profile.level(id)) game.level = *kept;
    std::get<GridSession>(game.session).level.name = id;
}

} // namespace

void receiveCode(OpenedGame& game, Profile& profile) {
    game.isFromCode = false;
    if (game.level) return receiveLevel(game, profile);
    std::optional<AnyDuel> turn = gameByCodeIn(game.session);
    if (!turn) return receiveChallenge(game.session, profile);
    const Receipt receipt = receiptIn(profile, std::move(*turn));
    game.session = toSession(receipt.game);
    game.isNew = receipt.kind == Receipt::Kind::NewGame;
    if (const auto notice = noticeOfReceipt(receipt.kind)) {
        game.warning = notice;
    } else {
        profile.save(FriendGame{receipt.game, Handling::Shared});
    }
}

} // namespace gemline
