#include "ui/shell/GameScreen.hpp"

#include "core/save/GameRecords.hpp"
#include "ui/shell/GameMenu.hpp"

namespace gemline::ui {

void GameScreen::followProfile() {
    if (profile().friendGames().empty()) return;
    Session game = session();
    if (const auto notice = profile().catchUp(game)) shell().play({std::move(game), notice});
}

void GameScreen::autosave() {
    constexpr std::string_view lesson = "assisted";
    Session game = session();
    // Another window may have taken help with the same gems since this game began.
    const bool isHelped = isAssisted(game) || knowsOfHelp(profile().records(), game);
    if (isHelped) markAssisted();
    lastSave_ = profile().save(std::move(game));
    if (!isHelped || shell().hasTaught(lesson)) return;
    shell().noteTaught(lesson);
    shell().notify(tr("Hint and Undo mark a game as assisted. That rules out gold, a rated win and "
                      "a few badges."));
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

std::vector<Action> GameScreen::commonActions(bool canUndo, bool canRedo) {
    const auto takeBack = [this] { offerHelp(HelpKind::Undo, [this] { undo(); }); };
    // TRANSLATORS: The captions of icons are small: eight letters at most.
    return {{"undo", trc("icon", "Undo"), "undo", takeBack, ctrl(Key::Z), canUndo},
            {"redo", trc("icon", "Redo"), "redo", [this] { redo(); }, ctrl(Key::Y), canRedo},
            menuAction()};
}

Action GameScreen::menuAction() {
    return {"menu", trc("icon", "Menu"), "menu", [this] { pause(); }, KeyPress{Key::Escape}};
}

Box GameScreen::barByCode(const Duel& game, bool isMoving, Action result, bool hasCaptions,
                          Flow flow) {
    const FriendStatus status = profile().statusOf(game);
    Action share{"share",      trc("icon", "Share"),
                 "share",      [this] { shell().go(to::Share{session()}); },
                 std::nullopt, !isMoving};
    if (game.isOver())
        return actionBar({std::move(result), std::move(share), menuAction()}, hasCaptions);
    if (status == FriendStatus::YourMove || isMoving) {
        const Action help{"help", trc("icon", "Help"), "help",
                          [this] { shell().go(gameMenu().help.destination(session())); }};
        return actionBar({help,
                          {"friends", trc("icon", "Games"), "person", going(to::FriendGames{})},
                          menuAction()},
                         hasCaptions);
    }
    const bool isSent = status == FriendStatus::TheirMove;
    Action next = isSent ? Action{"paste", tr("Paste"), "paste", [this] { shell().pasteCode(); }}
                         : Action{"share", tr("Share"), "share", share.press, KeyPress{Key::Enter}};
    if (!hasCaptions) next.glyph.clear();
    const auto iconOf = hasCaptions ? iconButton : glyphButton;
    Box rest = row(theme::tight, iconOf(std::move(share), Look::Button).grown().onlyIf(isSent),
                   iconOf(menuAction(), Look::Button).grown());
    return rowIf(flow == Flow::Row, theme::tight,
                 button(std::move(next), isSent ? Look::Button : Look::Primary).grown(3),
                 std::move(rest).grown(isSent ? 2 : 1))
        .fitting(TextFit::Width);
}

Box GameScreen::actionBar(std::vector<Action> actions, bool hasCaptions) {
    Boxes buttons;
    for (Action& action : actions) {
        const bool repeats = action.id == "undo" || action.id == "redo";
        buttons.push_back(hasCaptions ? iconButton(std::move(action))
                                      : glyphButton(std::move(action)));
        buttons.back().control.repeats = repeats;
    }
    return iconBar(std::move(buttons));
}

Boxes GameScreen::commonShortcuts(bool canRedo) {
    Boxes keys = boxesOf(shortcut(ctrl(Key::C), [this] { copySeed(shell(), session()); }),
                         shortcut(
                             {Key::Z, true, true}, [this] { redo(); }, canRedo),
                         shortcut({Key::P}, [this] { pause(); }));
    for (const GameMenuItem& item : gameMenu().all())
        keys.push_back(
            shortcut(item.shortcut, [this, item] { shell().go(item.destination(session())); }));
    return keys;
}

} // namespace gemline::ui
