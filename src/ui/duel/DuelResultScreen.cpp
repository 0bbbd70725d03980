#include "ui/duel/DuelResultScreen.hpp"

#include "core/game/MatchScore.hpp"
#include "core/grid/session/Journey.hpp"
#include "core/standing/RivalRatings.hpp"
#include "ui/duel/DuelChoices.hpp"
#include "ui/duel/ResultFigures.hpp"
#include "ui/duel/Reviews.hpp"
#include "ui/players/Characters.hpp"
#include "ui/players/DuelWords.hpp"
#include "ui/players/MatchWords.hpp"
#include "ui/players/PlayerWidgets.hpp"
#include "ui/players/StartDuel.hpp"

#include <cmath>

namespace gemline::ui {
namespace {

/// Of the match, if this game has ended one.
std::optional<Seat> victorOf(const Duel& game) {
    const MatchScore match = matchScoreOf(game);
    return match.isOver ? match.winner : game.winner();
}

bool isWonHere(const Duel& game) {
    const auto victor = victorOf(game);
    return victor && game.players[*victor].isHere();
}

bool isInMidMatch(const Duel& game) {
    return game.match.format != MatchFormat::Single && !matchScoreOf(game).isOver;
}

std::string marginOf(const Duel& game) {
    if (const auto resigned = game.resigned())
        return tr({msg("You resigned"), msg("{name} resigned")}, ownerAt(game, *resigned));
    if (matchScoreOf(game).isOver) return "";
    const int margin = std::abs(game.scoreboard().leadOf(Seat::One));
    return margin == 0 ? tr("Level on points")
                       : trn("By {count} point", "By {count} points", margin);
}

} // namespace

DuelResultScreen::DuelResultScreen(Shell& shell, AnyDuel game, std::function<void()> undo)
    : ResultScreen(shell, isWonHere(duelOf(game)), shell.profile().badgesEarnedBy(duelOf(game).id),
                   std::move(undo)),
      game_(std::move(game)), report_(reportOn(shell, game_)) {}

bool DuelResultScreen::advance(Tick tick) {
    constexpr float trophyAt = 0.9F;
    const bool hasCome = report_->arrives();
    const bool moved = ResultScreen::advance(tick);
    if (hasJustPassed(trophyAt) && matchScoreOf(duel()).isOver && isWonHere(duel())) {
        shell().sound({Sound::Award, 4});
        effects().confetti(placeOf("card"));
        effects().sparks(placeOf("match").centre(), 220, theme::gold, 40);
    }
    return moved || hasCome;
}

Box DuelResultScreen::layout() {
    const bool isRow = std::holds_alternative<RowSession>(game_);
    const bool isSeries = duel().match.format == MatchFormat::Single && duel().series().games() > 1;
    Box details =
        column(theme::tight,
               text(factsOf({marginOf(duel()), isSeries ? tallyOf(duel()) : ""}),
                    theme::strong.in(theme::gold).centred()),
               text(tr("Press Share, so that your friend knows."), theme::body.centred())
                   .onlyIf(duel().isByCode() && profile().statusOf(duel()) == FriendStatus::ToSend),
               matchBox(duel()), ratingChangeBox(rating(), duel(), easeOut(progress(1, 1))),
               report_->chart(easeOut(progress(0.2F, 1))));
    const Destination rivals = isRow ? Destination(to::NewRowGame{}) : to::NewVersusGame{};
    return resultLayout({matchScoreOf(duel()).isOver ? headlineOfMatch(duel()) : headlineOf(duel()),
                         row(theme::gap, playerBox(Seat::One), playerBox(Seat::Two)),
                         std::move(details),
                         isRow ? trc("icon", "Table") : trc("icon", "Board"),
                         {"choose", trc("icon", "Rivals"), "tiles",
                          [this, rivals] { shell().goFromTitle(rivals); }},
                         steps(),
                         true});
}

bool DuelResultScreen::canUndo() const {
    return std::visit([](const auto& any) { return any.canUndo(); }, game_);
}

const PlayerRating& DuelResultScreen::rating() const {
    return profile().standing().duels().rating(gameOf(duelKindOf(game_)));
}

Boxes DuelResultScreen::steps() {
    Boxes buttons =
        boxesOf(button({"review", tr("Review"), "", [this] { shell().go(reviewScreenFor(game_)); },
                        KeyPress{Key::V}, duel().scoreboard().played > 0}));
    std::vector<Action> ways = waysOn();
    for (Action& way : ways)
        buttons.push_back(&way == &ways.back() ? primary(std::move(way)) : button(std::move(way)));
    return buttons;
}

std::vector<Action> DuelResultScreen::waysOn() {
    if (auto way = backToReview(shell(), duel())) return {std::move(*way)};
    if (duel().isByCode()) {
        const Action share{"share", tr("Share"), "", [this] { shell().go(to::Share{session()}); }};
        if (profile().statusOf(duel()) == FriendStatus::ToSend) return {playAgain(), share};
        return {share, playAgain()};
    }
    if (!duel().arena.empty()) {
        const Action onwards{"map", tr("To the map"), "", [this] {
                                 shell().goFromTitle(to::Map{journeyLevelAfter(duel().arena)});
                             }};
        return isWonHere(duel()) ? std::vector{playAgain(), onwards}
                                 : std::vector{onwards, playAgain()};
    }
    const auto rival = rivalIn(duel());
    if (!rival || isInMidMatch(duel())) return {playAgain()};
    if (const auto stronger = nextRival(*rival); stronger && isWonHere(duel()))
        return {playAgain(), facing(*stronger)};
    const Opponent suited = rivalNearest(rating().now().value, duelKindOf(game_));
    if (suited < *rival && !isWonHere(duel())) return {facing(suited), playAgain()};
    return {playAgain()};
}

Action DuelResultScreen::playAgain() {
    const auto play = [this] {
        playDuel(shell(),
                 std::visit([](const auto& any) -> AnyDuel { return rematch(any); }, game_));
    };
    return {"rematch", isInMidMatch(duel()) ? tr("Next game") : tr("Rematch"), "", play,
            KeyPress{Key::R}};
}

Action DuelResultScreen::facing(Opponent rival) {
    return {"challenge", tr("Face {name}", {{"name", rivalAt(rival).shownName()}}), "",
            [this, rival] { challenge(shell(), rival, duelKindOf(game_)); }};
}

Box DuelResultScreen::playerBox(Seat seat) const {
    const bool hasWon = victorOf(duel()) == seat;
    const Mood beaten = victorOf(duel()) ? Mood::Upset : Mood::Calm;
    const std::string portrait =
        portraitOf(shell().settings(), duel(), seat, hasWon ? Mood::Pleased : beaten);
    const auto drawPortrait = [this, portrait, hasWon](Surface& surface, Rect rect) {
        const float side = rect.fitted(1).height;
        if (hasWon)
            drawRays(surface, rect.centre(), side * 1.6F,
                     theme::gold.faded(0.55F * progress(0.2F, 0.5F)),
                     shell().ambience().seconds / 5);
        drawIcon(surface, portrait, rect.centre(), side * (hasWon ? 1 : 0.82F));
    };
    const float counted = real(duel().scoreboard().scores[seat]) * easeOut(progress(0.2F, 1));
    return column(0, drawing(drawPortrait).tall(56, 130),
                  nameLabel(shownName(duel(), seat), theme::large.in(colourOf(seat)).centred()),
                  nameLabel(grouped(std::lround(counted)), theme::title.in(theme::gold).centred()),
                  text(report_->accuracyAt(seat), theme::small.centred())
                      .named("accuracy." + std::string(nameOf(seat))))
        .fitting(TextFit::Width)
        .wide(0, 0)
        .grown();
}

} // namespace gemline::ui
