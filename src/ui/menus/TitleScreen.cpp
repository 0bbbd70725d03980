#include "ui/menus/TitleScreen.hpp"

#include "ui/menus/friends/FriendCards.hpp"
#include "ui/row/setup/Duel.hpp"
#include "words/Labels.hpp"

#include <cmath>

namespace gemline::ui {
namespace {

void drawLogo(Surface& surface, Rect room, Ambience ambience) {
    constexpr float logoAspect = 3.2F;
    const Rect logo = room.atMost(520, room.height).fitted(logoAspect);
    surface.picture({"pictures/logo.png"}, logo, {});
    int index = 0;
    for (const Point place : {Point{0.13F, 0.2F}, Point{0.64F, 0.12F}, Point{0.88F, 0.42F}}) {
        const float twinkle =
            thereAndBack(progressOf(std::fmod(ambience.seconds, 4.5F), 1.5F * real(index++), 0.9F));
        surface.sprite(Sprite::Spark,
                       Rect::square(logo.at(place.x, place.y),
                                    0.43F * logo.height * twinkle * ambience.liveliness),
                       {{}, ambience.seconds, true});
    }
}

} // namespace

Box TitleScreen::layout() {
    const bool isUpright = shape() == Shape::Upright;
    const float spacing = shape() == Shape::Wide ? theme::margin : theme::gap;
    Box logo = drawing([this](Surface& surface, Rect rect) {
                   drawLogo(surface, rect, shell().ambience());
               })
                   .tall(48, isUpright ? 110 : 200)
                   .described("Gemline");
    Box games = grid(spacing, 0, boxesOf(gameCard(GameKind::Row), gameCard(GameKind::Grid)),
                     isUpright ? 1 : 2);
    return stack(list("title",
                      column(spacing, std::move(logo).grown(),
                             friendStrip(shell(), isUpright ? 2 : 3), std::move(games), buttons())
                          .fitting()
                          .widthAtMost(isUpright ? 460 : 700)
                          .heightAtMost(isUpright ? 860 : 620)))
        .padded(theme::gap, shape() == Shape::Wide ? theme::loose : theme::gap);
}

Action TitleScreen::mainActionFor(GameKind kind) {
    const std::string id = std::string(nameOf(kind)) + ".play";
    if (const auto& games = profile().unfinished(kind); !games.empty())
        return {id, tr("Continue: {game}", {{"game", labelOf(games.front().summary)}}), "",
                [this, game = games.front()] { shell().resume(game); }};
    if (kind == GameKind::Row)
        return {id, tr("Play"), "", [this] { startDuel(shell(), shell().settings().row); }};
    const Standing& standing = profile().standing();
    const bool isJourneyOver = standing.journey().furthest() == journeyLength();
    const Mode mode = isJourneyOver ? Mode::Expedition : Mode::Journey;
    const int level = standing.levelsOf(mode).next();
    // A newcomer is one tap from a first move.
    const auto start = [this, mode, level] {
        if (level > 1 || rulesOf(mode).generatesLevels())
            return shell().go(to::LevelIntro{mode, level});
        shell().start({.mode = mode, .seed = shell().offeredSeed(), .level = level});
    };
    if (isJourneyOver) return {id, labelOfLevel(mode, level), "", start};
    return {id, level > 1 ? tr("Play level {number}", {{"number", level}}) : tr("Play"), "", start};
}

Box TitleScreen::gameCard(GameKind kind) {
    const bool isRow = kind == GameKind::Row;
    const std::string id(nameOf(kind));
    const auto choose = going(isRow ? Destination(to::NewRowGame{}) : to::GridModes{});
    Box picture = titledPicture(
        {"card_" + id, 16.F / 9, {72, shape() == Shape::Upright ? 150.F : 190.F}, labelOf(kind)},
        theme::title);
    const std::string blurb = isRow ? tr("A duel of wits. Build your row, and break theirs.")
                                    : tr("Match three through eight worlds, alone or in a duel.");
    Action play = mainActionFor(kind);
    std::string spoken = spokenList({labelOf(kind), play.text});
    return card(
        column(theme::tight, tile(id, choose, std::move(picture)).grown(),
               text(blurb, theme::small).padded(2, 0),
               row(theme::tight, primary(std::move(play)).described(std::move(spoken)).grown(),
                   button({id + ".choose", isRow ? tr("Rivals") : tr("Modes"), "", choose}))),
        theme::tight + 2);
}

Box TitleScreen::buttons() {
    const DailyStanding& daily = profile().standing().daily();
    const int streak = daily.streak(today());
    Box day =
        iconButton({"daily", factsOf({labelOf(Mode::Daily), streak > 0 ? grouped(streak) : ""}),
                    "streak", going(to::Calendar{})});
    // A dot says that today's is still to be played.
    day.children.push_back(drawing([](Surface& surface, Rect rect) {
                               drawDot(surface, rect.centre(), rect.width, theme::gold);
                           })
                               .sized({10, 10})
                               .anchored({0.72F, 0.14F})
                               .onlyIf(daily.attemptOn(today()) == nullptr));
    // Whoever is sent a link may need another language before anything else.
    Action last = shell().host().hasOwnWindow
                      ? Action{"quit", tr("Quit"), "quit", [this] { shell().quit(); }}
                      : Action{"language", tr("Language"), "language", going(to::Languages{})};
    return evenly(
               theme::tight,
               boxesOf(std::move(day),
                       iconButton({"records", tr("Records"), "records", going(to::Records{})}),
                       iconButton({"help", tr("How to play"), "help", going(to::Help{}),
                                   KeyPress{Key::F1}}),
                       iconButton({"games", tr("Your games"), "open", going(to::YourGames{}),
                                   ctrl(Key::O)}),
                       iconButton({"settings", tr("Settings"), "settings", going(to::Settings{})}),
                       iconButton(std::move(last))),
               90)
        .fitting(TextFit::Width);
}

} // namespace gemline::ui
