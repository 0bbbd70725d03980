#include "ui/menus/PauseScreen.hpp"

#include "ui/draw/Theme.hpp"
#include "ui/grid/GridSetupScreen.hpp"
#include "ui/menus/FileScreen.hpp"
#include "ui/menus/HelpScreen.hpp"
#include "ui/menus/RecordsScreen.hpp"
#include "ui/menus/SettingsScreen.hpp"
#include "ui/row/RowSetupScreen.hpp"

namespace gemline::ui {
namespace {

void setUpAnother(Shell& shell, const Session& game) {
    if (const auto* row = std::get_if<RowSession>(&game)) {
        shell.open<RowSetupScreen>(RowSetup{row->position().rules.name, row->players});
    } else {
        shell.open<GridSetupScreen>(setupLike(std::get<GridSession>(game)));
    }
}

constexpr std::array<GameMenuItem, 4> items{{
    {"New game", ctrl(Key::N), setUpAnother},
    {"Save to a file", ctrl(Key::S),
     [](Shell& shell, const Session& game) { shell.open<FileScreen>(game); }},
    {"Open a file", ctrl(Key::O),
     [](Shell& shell, const Session& /*game*/) { shell.open<FileScreen>(std::nullopt); }},
    {"How to play",
     {Key::F1},
     [](Shell& shell, const Session& game) { shell.open<HelpScreen>(kindOf(game)); }},
}};

} // namespace

std::span<const GameMenuItem> gameMenuItems() {
    return items;
}

Controls PauseScreen::controls() {
    Rect page = shell().area().atMost(340, 520);
    Controls all{{Look::Heading, page.cutTop(44, 8).inset(4, 0), isOver(game_) ? "Menu" : "Paused"},
                 {Look::Card, page}};
    auto next = [lines = page.inset(18), index = 0]() mutable {
        return lines.row(index++, 9, theme::gap);
    };

    all.push_back({Look::Primary, next(), "Resume", back(), KeyPress{Key::Escape}});
    for (const GameMenuItem& item : items) {
        all.push_back({Look::Button, next(), std::string(item.text),
                       [this, item] { item.open(shell(), game_); }, item.shortcut});
    }
    all.push_back({Look::Button, next(), "Records", [this] { shell().open<RecordsScreen>(); },
                   KeyPress{Key::R}});
    all.push_back({Look::Button, next(), "Settings", [this] { shell().open<SettingsScreen>(); },
                   KeyPress{Key::S}});
    all.push_back(giveUpButton(next()));
    all.push_back(
        {Look::Button, next(), "Title screen", [this] { shell().showTitle(); }, KeyPress{Key::Q}});
    all.push_back(shortcutOnly({Key::P}, back()));
    return all;
}

/// It asks first, since the result goes into the records.
Control PauseScreen::giveUpButton(Rect rect) {
    const std::string text = kindOf(game_) == GameKind::Row ? "Resign" : "End this game";
    const auto press = [this] {
        if (!std::exchange(isConfirming_, true)) return;
        giveUp_();
        shell().pop();
    };
    return {isConfirming_ ? Look::Chosen : Look::Button,
            rect,
            isConfirming_ ? text + "? Press again" : text,
            press,
            KeyPress{Key::End},
            !isOver(game_)};
}

} // namespace gemline::ui
