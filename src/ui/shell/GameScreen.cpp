#include "ui/shell/GameScreen.hpp"

#include "core/save/GameRecords.hpp"
#include "ui/shell/GameMenu.hpp"

namespace gemline::ui {

void GameScreen::autosave() {
    constexpr std::string_view lesson = "assisted";
    Session game = session();
    // Another window may have taken help with the same gems since this game began.
    const bool isHelped = isAssisted(game) || knowsOfHelp(profile().records(), game);
    if (isHelped) markAssisted();
    lastSave_ = profile().save(std::move(game));
    if (!isHelped || shell().hasTaught(lesson)) return;
    shell().noteTaught(lesson);
    shell().notify("Hint and Undo mark a game as assisted. That rules out gold and a few badges.");
}

void GameScreen::offerHelp(HelpKind help, std::function<void()> take) {
    const auto cost = costOfHelp(session(), help, profile().records(), profile().standing());
    if (!cost) return take();
    resetFocus();
    shell().go(to::ConfirmHelp{help, *cost, std::move(take)});
}

void GameScreen::pause() {
    resetFocus();
    shell().go(to::Pause{session(), [this] { giveUp(); }});
}

void GameScreen::addCommonControls(Controls& controls, const std::array<Rect, 3>& places,
                                   Abilities can) {
    const auto takeBack = [this] { offerHelp(HelpKind::Undo, [this] { undo(); }); };
    controls.push_back(repeating(
        withGlyph("undo", {Look::Icon, places[0], "Undo", takeBack, ctrl(Key::Z), can.undo})));
    controls.push_back(repeating(withGlyph(
        "redo", {Look::Icon, places[1], "Redo", [this] { redo(); }, ctrl(Key::Y), can.redo})));
    controls.push_back(withGlyph(
        "menu", {Look::Icon, places[2], "Menu", [this] { pause(); }, KeyPress{Key::Escape}}));
    controls.push_back(shortcutOnly(ctrl(Key::C), [this] { copySeed(shell(), session()); }));
    controls.push_back(shortcutOnly({Key::Z, true, true}, [this] { redo(); }, can.redo));
    controls.push_back(shortcutOnly({Key::P}, [this] { pause(); }));
    for (const GameMenuItem& item : gameMenu().all()) {
        controls.push_back(
            shortcutOnly(item.shortcut, [this, item] { shell().go(item.destination(session())); }));
    }
}

} // namespace gemline::ui
