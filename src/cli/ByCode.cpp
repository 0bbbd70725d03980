#include "cli/ByCode.hpp"

#include "core/codes/TurnCode.hpp"
#include "core/util/Text.hpp"
#include "flags/Site.hpp"

namespace gemline::cli {
namespace {

std::string friendsNameIn(const Duel& game) {
    return game.nameAt(other(ownSeatIn(game)));
}

} // namespace

void printCode(const Console& console, std::string_view code) {
    console.say("code: {}", sharedForm(code));
}

void shareTurn(const Console& console, Profile& profile, const AnyDuel& game) {
    const Duel& duel = duelOf(game);
    console.say("Send this to {}, {}.", friendsNameIn(duel),
                duel.isOver() ? "who has yet to see the end"
                              : "and paste the reply here or give it to --load");
    printCode(console, turnCodeOf(game));
    profile.save(FriendGame{game, Handling::Shared});
}

void printWhoseTurn(const Console& console, const Duel& game) {
    console.say("It is {}'s turn. Paste their reply here, or type share to see your code again.",
                friendsNameIn(game));
}

void printInvitation(const Console& console, const OpenedGame& game) {
    const Duel* duel = duelIn(game.session);
    if (!game.isNew || duel == nullptr || duel->isOver()) return;
    console.say("{} invites you to {}. You are player {}.", friendsNameIn(*duel),
                duel->earlierGames.games() > 0 ? "a rematch" : "a game", nameOf(ownSeatIn(*duel)));
}

void printAuthorsScore(const Console& console, const OpenedGame& game) {
    if (const auto score = game.level ? authorsScore(*game.level) : std::nullopt)
        console.say("The author won this level with {}.", counted(*score, "point"));
}

} // namespace gemline::cli
