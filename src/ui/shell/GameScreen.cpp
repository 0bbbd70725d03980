#include "ui/shell/GameScreen.hpp"

#include "ui/shell/GameMenu.hpp"

namespace gemline::ui {

void GameScreen::autosave() {
    constexpr std::string_view lesson = "assisted";
    const Session game = session();
    shell().data().save(game);
    const bool isAssisted = std::visit([](const auto& any) { return any.isAssisted(); }, game);
    if (!isAssisted || shell().hasTaught(lesson)) return;
    shell().noteTaught(lesson);
    shell().notify("Hint and Undo mark a game as assisted. A few badges need one that is not.");
}

void GameScreen::pause() {
    resetFocus();
    shell().go(to::Pause{session(), [this] { giveUp(); }});
}

void GameScreen::addCommonControls(Controls& controls, const std::array<Rect, 3>& places,
                                   Abilities can) {
    controls.push_back(repeating(withGlyph(
        "undo", {Look::Icon, places[0], "Undo", [this] { undo(); }, ctrl(Key::Z), can.undo})));
    controls.push_back(repeating(withGlyph(
        "redo", {Look::Icon, places[1], "Redo", [this] { redo(); }, ctrl(Key::Y), can.redo})));
    controls.push_back(withGlyph(
        "menu", {Look::Icon, places[2], "Menu", [this] { pause(); }, KeyPress{Key::Escape}}));
    controls.push_back(shortcutOnly(ctrl(Key::C), [this] { copySeed(shell(), session()); }));
    controls.push_back(shortcutOnly({Key::Z, true, true}, [this] { redo(); }, can.redo));
    controls.push_back(shortcutOnly({Key::P}, [this] { pause(); }));
    controls.push_back(shortcutOnly({Key::M}, [this] { toggleMute(); }));
    for (const GameMenuItem& item : gameMenu().all()) {
        controls.push_back(
            shortcutOnly(item.shortcut, [this, item] { shell().go(item.destination(session())); }));
    }
}

void GameScreen::toggleMute() {
    const bool muted = !shell().settings().muted;
    shell().changeSettings([muted](Settings& settings) { settings.muted = muted; });
    shell().notify(muted ? "Sound off" : "Sound on");
}

} // namespace gemline::ui
