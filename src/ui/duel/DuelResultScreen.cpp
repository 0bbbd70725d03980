#include "ui/duel/DuelResultScreen.hpp"

#include "ui/row/RowWords.hpp"
#include "ui/row/coach/ResultNotes.hpp"
#include "ui/row/setup/Duel.hpp"
#include "ui/row/table/TableWidgets.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

bool isAHumansWin(const RowSession& game) {
    const auto winner = game.winner();
    return winner && !game.players[*winner].computer;
}

std::string marginOf(const RowSession& game) {
    if (const auto resigned = game.resigned())
        return tr({msg("You resigned"), msg("{name} resigned")}, ownerAt(game, *resigned));
    const int margin = std::abs(game.position().leadOf(Seat::One));
    return margin == 0 ? tr("Level on points")
                       : trn("By {count} point", "By {count} points", margin);
}

} // namespace

DuelResultScreen::DuelResultScreen(Shell& shell, RowSession game, std::function<void()> undo)
    : ResultScreen(shell, isAHumansWin(game), shell.profile().badgesEarnedBy(game.id),
                   std::move(undo)),
      game_(std::move(game)), analysis_(shell, game_) {}

bool DuelResultScreen::advance(Tick tick) {
    const bool hasCome = analysis_.arrives(game_);
    return ResultScreen::advance(tick) || hasCome;
}

Box DuelResultScreen::layout() {
    Box details =
        column(theme::tight,
               text(factsOf({marginOf(game_), game_.series().games() > 1 ? tallyOf(game_) : ""}),
                    theme::strong.in(theme::gold).centred()),
               turningPointBox(game_, analysis_.review()));
    return resultLayout({headlineOf(game_),
                         row(theme::gap, playerBox(Seat::One), playerBox(Seat::Two)),
                         std::move(details),
                         trc("icon", "Table"),
                         {"choose", trc("icon", "Rivals"), "tiles",
                          [this] { shell().goFromTitle(to::NewRowGame{}); }},
                         steps(),
                         true});
}

Boxes DuelResultScreen::steps() {
    Box review = button({"review", tr("Review"), "", [this] { shell().go(to::Review{game_}); },
                         KeyPress{Key::V}, game_.history.played() > 0});
    const Action again{"rematch", tr("Rematch"), "", [this] { shell().play({rematch(game_)}); },
                       KeyPress{Key::R}};
    const auto rival = challenger();
    if (!rival) return boxesOf(std::move(review), primary(again));
    return boxesOf(
        std::move(review), button(again),
        primary({"challenge", tr("Face {name}", {{"name", rivalAt(*rival).shownName()}}), "",
                 [this, rival] { challenge(shell(), *rival, game_.position().rules.name); }}));
}

std::optional<Opponent> DuelResultScreen::challenger() const {
    const auto human = loneHuman(game_);
    const auto beaten =
        human && game_.winner() == human ? game_.players[other(*human)].computer : std::nullopt;
    return beaten ? nextRival(*beaten) : std::nullopt;
}

Box DuelResultScreen::playerBox(Seat seat) const {
    const bool hasWon = game_.winner() == seat;
    const auto drawPortrait = [this, seat, hasWon](Surface& surface, Rect rect) {
        const float side = rect.fitted(1).height;
        if (hasWon)
            drawRays(surface, rect.centre(), side * 1.6F,
                     theme::gold.faded(0.55F * progress(0.2F, 0.5F)),
                     shell().ambience().seconds / 5);
        drawIcon(
            surface,
            portraitOf(shell().settings(), game_.players[seat], seat, commentary_.moodOf(seat)),
            rect.centre(), side * (hasWon ? 1 : 0.82F));
    };
    const float counted = real(game_.position().scores[seat]) * easeOut(progress(0.2F, 1));
    return column(0, drawing(drawPortrait).tall(56, 130),
                  nameLabel(shownName(game_, seat), theme::large.in(colourOf(seat)).centred()),
                  nameLabel(grouped(std::lround(counted)), theme::title.in(theme::gold).centred()),
                  text(analysis_.review().empty() ? "" : accuracyLine(analysis_.review(), seat),
                       theme::small.centred()))
        .fitting(TextFit::Width)
        .wide(0, 0)
        .grown();
}

} // namespace gemline::ui
