#include "ui/row/play/RowResultScreen.hpp"

#include "ui/draw/Primitives.hpp"
#include "ui/draw/TextLayout.hpp"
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
    if (const auto resigned = game.resigned()) return shownName(game, *resigned) + " resigned";
    const int margin = std::abs(game.position().leadOf(Seat::One));
    return margin == 0 ? "Level on points" : fmt::format("By {} points", grouped(margin));
}

} // namespace

RowResultScreen::RowResultScreen(Shell& shell, RowSession game, std::function<void()> undo)
    : ResultScreen(shell, isAHumansWin(game), shell.profile().badgesEarnedBy(game.id),
                   std::move(undo)),
      game_(std::move(game)), analysis_(shell, game_) {}

bool RowResultScreen::advance(Tick tick) {
    const bool hasCome = analysis_.arrives(game_);
    return ResultScreen::advance(tick) || hasCome;
}

Controls RowResultScreen::controls() {
    Rect bar = layout().buttons;
    Controls all =
        exitControls(bar, "Table", "Rivals", [this] { shell().goFromTitle(to::NewRowGame{}); });
    all.push_back({Look::Button, bar.cutLeft(98, theme::gap), "Review",
                   [this] { shell().go(to::Review{game_}); }, KeyPress{Key::V},
                   game_.history.played() > 0});
    const auto again = [this] { shell().play({rematch(game_)}); };
    if (const auto rival = challenger()) {
        all.push_back(
            {Look::Button, bar.cutLeft(98, theme::gap), "Rematch", again, KeyPress{Key::R}});
        all.push_back(focusedFirst({Look::Primary, bar, "Face " + rivalAt(*rival).name,
                                    [this, opponent = *rival] { face(opponent); }}));
    } else {
        all.push_back(focusedFirst({Look::Primary, bar, "Rematch", again, KeyPress{Key::R}}));
    }
    return all;
}

std::optional<Opponent> RowResultScreen::challenger() const {
    const auto human = loneHuman(game_);
    const auto beaten =
        human && game_.winner() == human ? game_.players[other(*human)].computer : std::nullopt;
    return beaten ? nextRival(*beaten) : std::nullopt;
}

void RowResultScreen::face(Opponent rival) {
    RowSetup setup = shell().settings().row;
    setup.rules = game_.position().rules.name;
    setup.players[Seat::One].computer.reset();
    setup.players[Seat::Two].computer = rival;
    startDuel(shell(), setup);
}

void RowResultScreen::drawBehind(Surface& surface) const {
    // The display face lacks the letters of many names.
    const std::string headline = headlineOf(game_);
    TextStyle style = isAHumansWin(game_) ? theme::headline : theme::headline.in(theme::white);
    if (!loneHuman(game_)) style.face = Face::Bold;
    drawFrame(surface, headline, style);

    Rect body = layout().body;
    drawTurningPoint(surface, body.cutBottom(140, 6), game_, analysis_.review());
    Rect between = body.atMost(150, 96);
    for (const Seat seat : bothSeats)
        drawPlayer(surface, seat == Seat::One ? body.cutLeft(190) : body.cutRight(190), seat);
    drawLabel(surface, game_.series().games() > 1 ? tallyOf(game_) : "", between.cutTop(30),
              theme::large.centred());
    drawParagraph(surface, marginOf(game_), between, theme::body.centred());
}

void RowResultScreen::drawPlayer(Surface& surface, Rect rect, Seat seat) const {
    drawAccuracy(surface, rect.cutBottom(18), analysis_.review(), seat);
    const float counted = real(game_.position().scores[seat]) * easeOut(progress(0.2F, 1));
    drawLabel(surface, grouped(std::lround(counted)), rect.cutBottom(38),
              theme::title.in(theme::gold).centred());
    drawLabel(surface, shownName(game_, seat), rect.cutBottom(24, 4),
              theme::large.in(colourOf(seat)).centred());
    const bool hasWon = game_.winner() == seat;
    if (hasWon)
        drawRays(surface, rect.centre(), rect.height * 1.9F,
                 theme::gold.faded(0.55F * progress(0.2F, 0.5F)), shell().ambience().seconds / 5);
    drawIcon(surface, portraitOf(game_.players[seat], seat, commentary_.moodOf(seat)),
             rect.centre(), rect.height * (hasWon ? 1 : 0.82F));
}

} // namespace gemline::ui
