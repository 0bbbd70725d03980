#include "ui/players/FriendWords.hpp"

#include "ui/players/Characters.hpp"

namespace gemline::ui {

std::string friendsName(const Duel& game) {
    return shownName(game, other(ownSeatIn(game)));
}

std::string labelOf(FriendStatus status) {
    switch (status) {
    case FriendStatus::YourMove: return tr("Your move");
    // TRANSLATORS: The player has moved, but has not sent the link to their friend.
    case FriendStatus::ToSend: return tr("Not sent yet");
    case FriendStatus::TheirMove: return tr("Their move");
    case FriendStatus::Finished:
    case FriendStatus::Removed: break;
    }
    return trc("game", "Finished");
}

WaitingWords waitingWordsOf(Shell& shell, const Duel& game) {
    if (shell.profile().statusOf(game) == FriendStatus::ToSend) {
        if (game.scoreboard().played == 0)
            return {tr("Invite your friend"), tr("They move first. Press Share to send the game.")};
        return {tr("Send your move"), tr("Press Share, and send it by any messenger.")};
    }
    const std::string& name = game.players[other(ownSeatIn(game))].name;
    return {name.empty() ? tr("Waiting for your friend")
                         : tr("Waiting for {name}", {{"name", friendsName(game)}}),
            tr("Paste their reply when it comes. Until then, the game waits on the title screen.")};
}

} // namespace gemline::ui
