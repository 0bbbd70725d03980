#include "ui/menus/TitleScreen.hpp"

#include "core/standing/DailyStanding.hpp"
#include "core/standing/JourneyStanding.hpp"
#include "ui/controls/PictureCard.hpp"
#include "ui/draw/Primitives.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/grid/modes/ModeLooks.hpp"
#include "ui/row/setup/Duel.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

constexpr float logoAspect = 3.2F;

struct TitleLayout {
    Rect logo;
    Rect cards;
    Rect buttons;

    explicit TitleLayout(Rect area) : cards(area.inset(theme::margin, 12).atMost(680, 600)) {
        buttons = cards.cutBottom(54, 16);
        logo = cards.cutTop(cards.height - 286, 0).atMost(520, 220).fitted(logoAspect);
    }
};

} // namespace

TitleScreen::MainAction TitleScreen::mainActionFor(GameKind kind) {
    if (const auto& games = profile().unfinished(kind); !games.empty()) {
        return {"Continue " + shortNameOf(games.front().summary),
                [this, game = games.front()] { shell().resume(game); }};
    }
    if (kind == GameKind::Row)
        return {"Play", [this] { startDuel(shell(), shell().settings().row); }};
    const int level = profile().standing().journey().next();
    return {level > 1 ? fmt::format("Play level {}", level) : "Play", [this, level] {
                shell().start(
                    {.mode = Mode::Journey, .seed = shell().offeredSeed(), .level = level});
            }};
}

Controls TitleScreen::controls() {
    const TitleLayout layout(shell().area());
    Controls all;
    int column = 0;
    for (const GameKind kind : allOf<GameKind>())
        addGame(all, kind, layout.cards.column(column++, 2, 16));
    addButtons(all, layout.buttons);
    return all;
}

void TitleScreen::drawBehind(Surface& surface) const {
    const Ambience ambience = shell().ambience();
    const Rect logo = TitleLayout(shell().area()).logo;
    surface.picture({"pictures/logo.png"}, logo, {});
    int index = 0;
    for (const Point place : {Point{0.13F, 0.2F}, Point{0.64F, 0.12F}, Point{0.88F, 0.42F}}) {
        const float twinkle =
            thereAndBack(progressOf(std::fmod(ambience.seconds, 4.5F), 1.5F * real(index++), 0.9F));
        surface.sprite(Sprite::Spark,
                       Rect::square(logo.at(place.x, place.y), 70 * twinkle * ambience.liveliness),
                       {{}, ambience.seconds, true});
    }
}

void TitleScreen::addGame(Controls& controls, GameKind kind, Rect card) {
    const bool isRow = kind == GameKind::Row;
    const auto choose = [this, isRow] {
        shell().go(isRow ? Destination(to::NewRowGame{}) : to::GridModes{});
    };
    const PictureCard face{fmt::format("card_{}", nameOf(kind)), 16.F / 9, titleOf(kind),
                           isRow ? "A duel of wits. Build your row, and break theirs."
                                 : "Match three, through six worlds and six modes."};
    Rect line = addPictureCard(controls, card, face, choose, 46);
    const MainAction action = mainActionFor(kind);
    const Rect side = line.cutRight(88, theme::gap);
    controls.push_back(focusedFirst({Look::Primary, line, action.text, action.press}));
    controls.push_back({Look::Button, side, isRow ? "Rivals" : "Modes", choose});
}

void TitleScreen::addButtons(Controls& controls, Rect bar) {
    constexpr int count = 6;
    int index = 0;
    const auto add = [&](std::string glyph, std::string text, std::function<void()> press,
                         std::optional<KeyPress> key = {}) {
        controls.push_back(
            withGlyph(std::move(glyph), {Look::Icon, bar.column(index++, count, theme::gap),
                                         std::move(text), std::move(press), key}));
    };
    const auto going = [this](Destination where) {
        return [this, where = std::move(where)] { shell().go(where); };
    };
    const DailyStanding& daily = profile().standing().daily();
    const int streak = daily.streak(today());
    add("streak", streak > 0 ? fmt::format("Daily · {}", streak) : "Daily", going(to::Calendar{}));
    add("records", "Records", going(to::Records{}));
    add("help", "How to play", going(to::Help{}), KeyPress{Key::F1});
    add("open", "Open", going(to::OpenFile{}), ctrl(Key::O));
    add("settings", "Settings", going(to::Settings{}));
    add("quit", "Quit", [this] { shell().quit(); });
    if (daily.attemptOn(today()) != nullptr) return;
    controls.push_back(
        drawing({}, [corner = bar.column(0, count, theme::gap).at(0.8F, 0.06F)](Surface& surface) {
            drawTag(surface, "New", corner, theme::gold);
        }));
}

} // namespace gemline::ui
