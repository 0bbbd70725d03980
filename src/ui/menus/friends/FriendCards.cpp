#include "ui/menus/friends/FriendCards.hpp"

#include "ui/layout/Shape.hpp"
#include "ui/players/Characters.hpp"
#include "ui/players/FriendWords.hpp"
#include "words/Dates.hpp"
#include "words/DuelLabels.hpp"
#include "words/Labels.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace gemline::ui {
namespace {

bool waitsForThePlayer(const FriendGame& game) {
    return game.status() < FriendStatus::TheirMove;
}

std::function<void()> openingFriendGame(Shell& shell, const FriendGame& game) {
    return [&shell, id = game.duel().id] {
        if (const FriendGame* kept = shell.profile().friendGame(id))
            shell.play({toSession(kept->game)});
    };
}

/// The player's own first.
std::string scoreAgainstFriend(const Duel& game) {
    const Seat own = ownSeatIn(game);
    const PerSeat<int> scores = game.scoreboard().scores;
    return tr("You {own}, they {theirs}", {{"own", scores[own]}, {"theirs", scores[other(own)]}});
}

Box friendChip(Shell& shell, std::string id, const FriendGame& game, bool hasPortrait) {
    const Colour colour = waitsForThePlayer(game) ? theme::gold : theme::muted;
    const std::string name = friendsName(game.duel());
    const auto isWithTheSame = [&](const FriendGame& any) {
        return any.isOpen() && friendsName(any.duel()) == name;
    };
    const bool isAmbiguous =
        std::ranges::count_if(shell.profile().friendGames(), isWithTheSame) > 1;
    Box words = column(0, nameLabel(name),
                       nameLabel(labelOfDuel(game.game), theme::small).onlyIf(isAmbiguous),
                       nameLabel(labelOf(game.status()), theme::small.in(colour)));
    Box face = card(row(theme::tight,
                        friendsPortrait(shell.settings(), game.duel(), 34).onlyIf(hasPortrait),
                        std::move(words).down(Place::Centre).grown()))
                   .padded(hasPortrait ? theme::tight : theme::gap, 2);
    return tile(std::move(id), openingFriendGame(shell, game),
                outlined(std::move(face), colour.faded(waitsForThePlayer(game) ? 1 : 0), 1.5F))
        .described(spokenList({name, labelOfDuel(game.game), labelOf(game.status())}));
}

} // namespace

std::string labelOfDuel(const AnyDuel& game) {
    return gemline::labelOfDuel(gameOf(duelKindOf(game)));
}

Box friendsPortrait(const Settings& settings, const Duel& game, float size) {
    const Seat seat = other(ownSeatIn(game));
    return icon(portraitOf(settings, game, seat), size).down(Place::Centre);
}

Box friendCard(Shell& shell, std::string id, const FriendGame& game) {
    const auto* row = std::get_if<RowSession>(&game.game);
    const std::string rules = row != nullptr ? labelOf(row->position().rules.name) : "";
    const Colour colour = waitsForThePlayer(game) ? theme::gold : theme::white;
    Box words =
        column(0, nameLabel(friendsName(game.duel()), theme::strong.in(colour)),
               text(factsOf({labelOfDuel(game.game), rules}), theme::small.in(theme::white)),
               text(factsOf({scoreAgainstFriend(game.duel()), recentDate(game.lastPlayed)}),
                    theme::small));
    return tile(
        std::move(id), openingFriendGame(shell, game),
        well(ui::row(theme::gap, friendsPortrait(shell.settings(), game.duel(), theme::iconSize),
                     std::move(words).down(Place::Centre).grown())));
}

Box friendStrip(Shell& shell, int mostGames) {
    const FriendGames& games = shell.profile().friendGames();
    const bool isCrowded = shapeOf(shell.area()) == Shape::Upright && games.countOpen() > 1;
    Boxes chips;
    for (const FriendGame& game : games) {
        if (game.isOpen() && std::ssize(chips) < mostGames)
            chips.push_back(
                friendChip(shell, "friend." + std::to_string(chips.size()), game, !isCrowded)
                    .grown());
    }
    if (chips.empty()) return nothing();
    const auto more = games.countOpen() - std::ssize(chips);
    const Action all{"friends", more > 0 ? withSign(more) : tr("Games with friends"),
                     more > 0 ? "" : "more", [&shell] { shell.go(to::FriendGames{}); }};
    return row(theme::tight, std::move(chips),
               (more > 0 ? button(all) : glyphButton(all)).described(tr("Games with friends")),
               glyphButton(pasteCodeAction(shell)))
        .fitting(TextFit::Width);
}

Action pasteCodeAction(Shell& shell) {
    return {"paste", tr("Paste a code"), "paste", [&shell] { shell.pasteCode(); }};
}

} // namespace gemline::ui
