#include "ui/menus/TitleScreen.hpp"

#include "core/Text.hpp"
#include "ui/draw/Motifs.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/draw/Typeset.hpp"
#include "ui/grid/GridSetupScreen.hpp"
#include "ui/menus/FileScreen.hpp"
#include "ui/menus/HelpScreen.hpp"
#include "ui/menus/Illustrations.hpp"
#include "ui/menus/RecordsScreen.hpp"
#include "ui/menus/SettingsScreen.hpp"
#include "ui/row/RowSetupScreen.hpp"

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

/// Read here rather than on construction, which a game named on the command line never shows.
bool TitleScreen::advance(Tick /*tick*/) {
    if (unfinished_) return false;
    DataFolder& data = shell().data();
    unfinished_ = {data.unfinished(GameKind::Row), data.unfinished(GameKind::Grid)};
    return true;
}

Controls TitleScreen::controls() {
    const TitleLayout layout(shell().area());
    Controls all;
    for (const GameKind kind : allOf<GameKind>()) addGameButtons(all, kind, layout.cardOf(kind));
    auto addButton = [&, index = 0](const char* text, std::function<void()> press) mutable {
        all.push_back(
            {Look::Button, layout.buttons.column(index++, 5, theme::gap), text, std::move(press)});
    };
    const auto help = [this] { shell().open<HelpScreen>(GameKind::Row); };
    const auto open = [this] { shell().open<FileScreen>(std::nullopt); };
    addButton("How to play", help);
    addButton("Records", [this] { shell().open<RecordsScreen>(); });
    addButton("Open", open);
    addButton("Settings", [this] { shell().open<SettingsScreen>(); });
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
    const auto newGame = [this, kind] { setUp(kind); };
    const auto* game = unfinished_ ? &unfinished_->at(static_cast<std::size_t>(kind)) : nullptr;
    if (game == nullptr || !game->has_value()) {
        controls.push_back({Look::Primary, line, "Play " + titleOf(kind), newGame});
        return;
    }
    controls.push_back({Look::Primary, line.column(0, 2, theme::gap), "Continue",
                        [this, game] { shell().play({**game}); }});
    controls.push_back({Look::Button, line.column(1, 2, theme::gap), "New game", newGame});
}

void TitleScreen::setUp(GameKind kind) {
    if (kind == GameKind::Grid) return shell().open<GridSetupScreen>(GridSetup{.seed = seed_});
    shell().open<RowSetupScreen>(
        RowSetup{.players = {{Player{}, Player{"", Opponent::Easy}}}, .seed = seed_});
}

} // namespace gemline::ui
