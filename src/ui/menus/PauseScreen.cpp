#include "ui/menus/PauseScreen.hpp"

#include "ui/draw/Theme.hpp"

#include <utility>

namespace gemline::ui {
namespace {

/// Side by side, on the next line of `room`.
void addButtonLine(Controls& controls, Rect& room, Controls buttons) {
    const Rect line = room.cutTop(42, theme::gap);
    int index = 0;
    for (Control& button : buttons) {
        button.rect = line.column(index++, static_cast<int>(buttons.size()), theme::gap);
        controls.push_back(std::move(button));
    }
}

void addGroupName(Controls& controls, Rect& room, std::string name) {
    room.cutTop(10);
    controls.push_back({Look::Label, room.cutTop(22, 4).inset(2, 0), std::move(name)});
}

} // namespace

Controls PauseScreen::controls() {
    Rect page = shell().area().atMost(610, 458);
    Controls all{{Look::Heading, page.cutTop(44, 8).inset(4, 0), isOver(game_) ? "Menu" : "Paused"},
                 {Look::Card, page},
                 shortcutOnly({Key::P}, back())};
    Rect room = page.inset(18);
    all.push_back(withGlyph("play", {Look::Primary, room.cutTop(62, theme::gap), "Resume", back(),
                                     KeyPress{Key::Escape}}));
    addPages(all, room);
    addThisGame(all, room);
    addExits(all, room);
    return all;
}

void PauseScreen::addThisGame(Controls& controls, Rect& room) {
    addGroupName(controls, room, "Keep this game");
    const auto copy = [this] { copySeed(shell(), game_); };
    addButtonLine(
        controls, room,
        {button("save", "Save to a file", gameMenu().save),
         withGlyph("copy",
                   {Look::Button, {}, "Copy the seed", copy, ctrl(Key::C), hasSeed(game_)})});
}

void PauseScreen::addPages(Controls& controls, Rect& room) {
    addGroupName(controls, room, "Look up and adjust");
    addButtonLine(controls, room,
                  {button("help", "How to play", gameMenu().help),
                   button("records", "Records", {Key::R}, to::Records{}),
                   button("settings", "Settings", {Key::S}, to::Settings{})});
}

void PauseScreen::addExits(Controls& controls, Rect& room) {
    addGroupName(controls, room, "Leave");
    addButtonLine(controls, room,
                  {button("tiles", isALevel(game_) ? "Map" : "New game", gameMenu().newGame),
                   button("open", "Open a file", gameMenu().open)});
    addButtonLine(controls, room,
                  {giveUpButton(), button("home", "Title screen", {Key::Q}, to::Title{})});
}

Control PauseScreen::button(std::string glyph, std::string text, GameMenuItem item) {
    const auto press = [this, item] { shell().go(item.destination(game_)); };
    return withGlyph(std::move(glyph), {Look::Button, {}, std::move(text), press, item.shortcut});
}

Control PauseScreen::button(std::string glyph, std::string text, KeyPress key, Destination where) {
    const auto press = [this, where = std::move(where)] { shell().go(where); };
    return withGlyph(std::move(glyph), {Look::Button, {}, std::move(text), press, key});
}

void PauseScreen::warnIfItCounts() const {
    const auto* grid = std::get_if<GridSession>(&game_);
    if (grid == nullptr || !grid->day() || grid->history.played() == 0) return;
    if (profile().standing().daily().attemptOn(*grid->day()) == nullptr)
        shell().notify("Your score so far will stand for this day. Later tries win no medal.");
}

/// It asks first, since the result goes into the records.
Control PauseScreen::giveUpButton() {
    const std::string text = kindOf(game_) == GameKind::Row ? "Resign" : "End this game";
    const auto press = [this] {
        if (!std::exchange(isConfirming_, true)) return warnIfItCounts();
        giveUp_();
        shell().back();
    };
    return withGlyph("flag", {isConfirming_ ? Look::Chosen : Look::Button,
                              {},
                              isConfirming_ ? text + "? Press again" : text,
                              press,
                              KeyPress{Key::End},
                              !isOver(game_)});
}

} // namespace gemline::ui
