#include "ui/menus/friends/FriendGamesScreen.hpp"

#include "ui/menus/friends/FriendCards.hpp"
#include "ui/players/FriendWords.hpp"
#include "ui/widgets/Invitation.hpp"

#include <algorithm>
#include <utility>

namespace gemline::ui {

Box FriendGamesScreen::layout() {
    using enum FriendStatus;
    const bool hasAny = std::ranges::any_of(
        profile().friendGames(), [](const FriendGame& any) { return any.status() != Removed; });
    Box body =
        hasAny ? column(theme::loose, section(YourMove, "play"), section(ToSend, "share"),
                        section(TheirMove, "person"), section(Finished, "flag"))
               : invitation("card_friends", tr("No game is waiting"),
                            tr("Play a friend who is far away, by sending each other links."),
                            {"invitation", tr("Choose a game"), "play", going(to::NewRowGame{})});
    return page({.title = tr("Games with friends"),
                 .body = std::move(body),
                 .actions = boxesOf(button(pasteCodeAction(shell()))),
                 .width = 760,
                 .fillsHeight = true});
}

Box FriendGamesScreen::section(FriendStatus status, std::string_view glyphName) {
    Boxes entries;
    for (const FriendGame& game : profile().friendGames()) {
        if (game.status() == status) entries.push_back(entry(std::to_string(game.duel().id), game));
    }
    if (entries.empty()) return nothing();
    return column(theme::tight, heading(glyphName, labelOf(status)),
                  grid(theme::gap, 280, std::move(entries)));
}

Box FriendGamesScreen::entry(const std::string& id, const FriendGame& game) {
    const bool isAsked = toRemove_ == game.duel().id;
    const Action removal{"remove." + id, isAsked ? tr("Remove? Press again") : tr("Remove"),
                         isAsked ? "tick" : "cross",
                         [this, which = game.duel().id] { remove(which); }};
    Box question =
        well(text(paragraphOf(
                      {tr("Remove this game? Your friend is not told."),
                       game.duel().isOver() ? "" : tr("To end it for both, open it and resign.")}),
                  theme::small.in(theme::white))
                 .down(Place::Centre)
                 .live());
    return row(theme::tight,
               (isAsked ? tile(
                              "keep", [this] { toRemove_.reset(); }, std::move(question))
                        : friendCard(shell(), "game." + id, game))
                   .grown(),
               glyphButton(removal, isAsked ? Look::Chosen : Look::Quiet).down(Place::Centre));
}

void FriendGamesScreen::remove(GameId id) {
    if (std::exchange(toRemove_, id) != id) return;
    toRemove_.reset();
    if (const FriendGame* kept = profile().friendGame(id))
        profile().save(FriendGame{kept->game, Handling::Removed});
}

} // namespace gemline::ui
