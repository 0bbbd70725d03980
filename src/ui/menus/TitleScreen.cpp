#include "ui/menus/TitleScreen.hpp"

#include "core/Text.hpp"
#include "ui/draw/Motifs.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/draw/Typeset.hpp"
#include "ui/menus/Illustrations.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

struct TitleLayout {
    Rect logo;
    Rect cards;
    Rect buttons;

    explicit TitleLayout(Rect area) : cards(area.inset(theme::margin).atMost(740, 552)) {
        logo = cards.cutTop(140, 14);
        buttons = cards.cutBottom(42, 16);
    }

    [[nodiscard]] Rect cardOf(GameKind kind) const {
        return cards.column(static_cast<int>(kind), 2, 16);
    }
};

void drawLogo(Surface& surface, Rect rect) {
    const Rect gems = rect.cutTop(60).atMost(7 * 56, 60);
    int index = 0;
    for (const char letter : std::string_view("roygbpw")) {
        drawTile(surface, {letter}, gems.column(index++, 7).centre(), 54);
    }
    surface.text("Gemline", rect.centre(), theme::logo.centred());
}

void drawGameCard(Surface& surface, Rect card, GameKind kind) {
    drawCard(surface, card);
    card = card.inset(18);
    const Rect picture = card.cutTop(146, 10);
    surface.fill(picture, theme::radius, {theme::well});
    if (kind == GameKind::Row) {
        drawRowExample(surface, picture.inset(8).row(0, 2),
                       "BLUE 20 -> BLUE 35 -> ORANGE 10 -> GREEN 50 -> GREEN 5", false);
        drawRowExample(surface, picture.inset(8).row(1, 2),
                       "GREEN 15 -> ORANGE 40 -> ORANGE 25 -> ORANGE 30 -> BLUE 45", false);
    } else {
        drawBoardExample(surface, picture.inset(6), {"pgyobwg", "br+rwr@y", "ywpgob*p"});
    }
    drawLabel(surface, titleOf(kind), card.cutTop(38), theme::title);
    drawParagraph(
        surface,
        kind == GameKind::Row
            ? "A duel of wits, against a friend or the computer. Build your row and break theirs."
            : "Swap gems to line up three. Five modes, special gems and a daily board.",
        card, theme::small);
}

} // namespace

void TitleScreen::arrive() {
    for (const GameKind kind : allOf<GameKind>())
        unfinished_[kind] = shell().data().unfinished(kind);
}

Controls TitleScreen::controls() {
    const TitleLayout layout(shell().area());
    Controls all;
    for (const GameKind kind : allOf<GameKind>()) addGameButtons(all, kind, layout.cardOf(kind));
    auto addButton = [&, index = 0](const char* text, std::function<void()> press) mutable {
        all.push_back(
            {Look::Button, layout.buttons.column(index++, 5, theme::gap), text, std::move(press)});
    };
    const auto help = [this] { shell().go(to::Help{}); };
    const auto open = [this] { shell().go(to::OpenFile{}); };
    addButton("How to play", help);
    addButton("Records", [this] { shell().go(to::Records{}); });
    addButton("Open", open);
    addButton("Settings", [this] { shell().go(to::Settings{}); });
    addButton("Quit", [this] { shell().quit(); });
    all.push_back(shortcutOnly({Key::F1}, help));
    all.push_back(shortcutOnly(ctrl(Key::O), open));
    return all;
}

void TitleScreen::drawBehind(Surface& surface) const {
    const TitleLayout layout(shell().area());
    Screen::drawBehind(surface);
    drawLogo(surface, layout.logo);
    for (const GameKind kind : allOf<GameKind>()) drawGameCard(surface, layout.cardOf(kind), kind);
}

void TitleScreen::addGameButtons(Controls& controls, GameKind kind, Rect card) {
    const Rect line = card.inset(18).cutBottom(42);
    const auto newGame = [this, kind] {
        shell().go(kind == GameKind::Row ? Destination(to::NewRowGame{}) : to::NewGridGame{});
    };
    const std::vector<StoredGame>& games = unfinished_[kind];
    if (games.empty()) {
        controls.push_back({Look::Primary, line, "Play " + titleOf(kind), newGame});
        return;
    }
    controls.push_back({Look::Primary, line.column(0, 2, theme::gap), "Continue",
                        [this, &games] { shell().resume(games.front()); }});
    controls.push_back({Look::Button, line.column(1, 2, theme::gap), "New game", newGame});
}

} // namespace gemline::ui
