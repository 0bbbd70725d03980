#include "ui/menus/PauseScreen.hpp"

#include "ui/draw/Theme.hpp"

#include "ui/shell/GameMenu.hpp"

namespace gemline::ui {

Controls PauseScreen::controls() {
    Rect page = shell().area().atMost(360, 572);
    Controls all{{Look::Heading, page.cutTop(44, 8).inset(4, 0), isOver(game_) ? "Menu" : "Paused"},
                 {Look::Card, page}};
    auto next = [lines = page.inset(18), index = 0]() mutable {
        return lines.row(index++, 10, theme::gap);
    };

    all.push_back({Look::Primary, next(), "Resume", back(), KeyPress{Key::Escape}});
    for (const GameMenuItem& item : gameMenuItems()) {
        const bool leadsToMap = isALevel(game_) && item.shortcut == ctrl(Key::N);
        all.push_back({Look::Button, next(), std::string(leadsToMap ? "Map" : item.text),
                       [this, item] { shell().go(item.destination(game_)); }, item.shortcut});
    }
    all.push_back({Look::Button, next(), "Copy the seed", [this] { copySeed(shell(), game_); },
                   ctrl(Key::C), seedOf(game_) != 0});
    all.push_back(
        {Look::Button, next(), "Records", [this] { shell().go(to::Records{}); }, KeyPress{Key::R}});
    all.push_back({Look::Button, next(), "Settings", [this] { shell().go(to::Settings{}); },
                   KeyPress{Key::S}});
    all.push_back(giveUpButton(next()));
    all.push_back({Look::Button, next(), "Title screen", [this] { shell().go(to::Title{}); },
                   KeyPress{Key::Q}});
    all.push_back(shortcutOnly({Key::P}, back()));
    return all;
}

/// It asks first, since the result goes into the records.
Control PauseScreen::giveUpButton(Rect rect) {
    const std::string text = kindOf(game_) == GameKind::Row ? "Resign" : "End this game";
    const auto press = [this] {
        if (!std::exchange(isConfirming_, true)) return;
        giveUp_();
        shell().back();
    };
    return {isConfirming_ ? Look::Chosen : Look::Button,
            rect,
            isConfirming_ ? text + "? Press again" : text,
            press,
            KeyPress{Key::End},
            !isOver(game_)};
}

} // namespace gemline::ui
