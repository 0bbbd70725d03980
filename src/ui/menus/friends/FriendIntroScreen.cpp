#include "ui/menus/friends/FriendIntroScreen.hpp"

#include "ui/menus/friends/FriendCards.hpp"
#include "ui/menus/friends/OwnNameField.hpp"
#include "ui/players/FriendWords.hpp"
#include "ui/row/RowWords.hpp"
#include "words/Labels.hpp"

#include <utility>

namespace gemline::ui {
namespace {

std::string rulesForAGuest(const AnyDuel& game) {
    const auto* row = std::get_if<RowSession>(&game);
    if (row == nullptr)
        return tr("Take turns on one board. Swap two gems to line up three or more, for a point a "
                  "gem. A move that makes a special is free.");
    return paragraphOf(
        {tr("Take turns to place a gem: in your row to score, or in theirs to spoil it."),
         summaryOf(row->position().rules.name)});
}

std::string headlineOfInvitation(const Duel& game) {
    if (game.players[other(ownSeatIn(game))].name.empty())
        return tr("A friend invites you to play");
    return tr("{name} invites you to play", {{"name", friendsName(game)}});
}

} // namespace

FriendIntroScreen::FriendIntroScreen(Shell& shell, const to::FriendIntro& request)
    : Screen(shell), game_(gameByCodeIn(request.game).value()) {}

Box FriendIntroScreen::layout() {
    const Duel& duel = duelOf(game_);
    const bool isRow = std::holds_alternative<RowSession>(game_);
    const to::Help help{isRow ? HelpTopic::Row : HelpTopic::Versus};
    const auto renamed = [this](const std::string& name) { ownPlayerIn(game_).name = name; };
    Box host = row(
        theme::loose,
        friendsPortrait(shell().settings(), duel,
                        shape() == Shape::Sideways ? theme::iconSize : 72),
        text(headlineOfInvitation(duel), theme::large.in(theme::gold)).down(Place::Centre).grown());
    Box body =
        column(theme::loose,
               illustration(isRow ? "card_row" : "card_versus", isRow ? 16.F / 9 : 3, {56, 150})
                   .onlyIf(shape() != Shape::Sideways),
               std::move(host), text(rulesForAGuest(game_)),
               text(tr("Make your move, and send it back as this came. You need no account.")),
               labelled(tr("Your name"),
                        ownNameField(shell(), ownPlayerIn(game_).name, renamed, [this] {
                            accept();
                        }).focused(ownPlayerIn(game_).name.empty() && !shell().usesTouch())));
    return page({.title = labelOfDuel(game_),
                 .body = std::move(body),
                 .actions = boxesOf(button({"help", tr("How to play"), "help", going(help)}),
                                    primary({"accept", tr("Play"), "play", [this] { accept(); }})),
                 .width = 520});
}

void FriendIntroScreen::accept() {
    profile().save(FriendGame{game_});
    shell().play({toSession(game_)});
}

} // namespace gemline::ui
