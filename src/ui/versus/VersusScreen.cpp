#include "ui/versus/VersusScreen.hpp"

#include "ui/players/PlayerWidgets.hpp"

#include <utility>

namespace gemline::ui {

VersusScreen::VersusScreen(Shell& shell, VersusSession game)
    : GameScreen(shell), game_(std::move(game)), friendsTurn_(game_),
      view_(shell, controls(), game_.history.after(friendsTurn_.shown()).position()) {
    if (shell.usesKeyboard()) view_.board().showCursor(std::nullopt);
    if (!friendsTurn_.isUnderWay()) catchUp();
}

bool VersusScreen::advance(Tick tick) {
    view_.board().holdAfterSwap(!isSaved());
    const bool moved = view_.advance(tick);
    if (!view_.isAtRest()) return moved;
    if (friendsTurn_.isUnderWay()) {
        showFriendsMove(tick);
        return true;
    }
    const bool hasCaughtUp = catchUp();
    const bool hasThought = think(tick);
    return awaitResult(tick) || moved || hasCaughtUp || hasThought;
}

void VersusScreen::react(const Input& input) {
    if (takesMoves()) {
        if (const auto swap = view_.board().swapFor(input, game_.position().grid)) play(*swap);
        return;
    }
    const auto* pointer = std::get_if<Pointer>(&input);
    if (pointer != nullptr && pointer->action == Pointer::Action::Press && !game_.isOver() &&
        placeOf("board").contains(pointer->at))
        shell().sound({Sound::Refuse});
}

void VersusScreen::undo() {
    game_.undo();
    jump();
}

void VersusScreen::redo() {
    game_.redo();
    jump();
}

void VersusScreen::giveUp() {
    game_.resign();
    jump();
    untilResult_ = 0;
}

void VersusScreen::play(Swap swap) {
    const VersusTurn turn = game_.play(swap);
    show(turn, game_.position());
    changed();
}

void VersusScreen::show(const VersusTurn& turn, const VersusPosition& after) {
    view_.show(turn, after);
    shell().announce(spokenVersusMove(game_, turn, after));
}

void VersusScreen::showFriendsMove(Tick tick) {
    const auto move = friendsTurn_.advance(tick.paced);
    if (!move) return;
    VersusGame game = game_.history.after(*move);
    const VersusTurn turn = game_.history.replay(*move, game);
    show(turn, game.position());
}

void VersusScreen::changed() {
    constexpr float pauseBeforeTheResult = 1.2F;
    computer_.cancel();
    hintSearch_.cancel();
    hint_.reset();
    view_.board().deselect();
    isCommentaryBehind_ = true;
    idle_ = 0;
    untilResult_ = pauseBeforeTheResult;
    autosave();
}

void VersusScreen::jump() {
    view_.jumpTo(game_.position());
    friendsTurn_.skip();
    greetedTurn_ = game_.position().turnsPlayed;
    changed();
}

void VersusScreen::askForHint() {
    offerHelp(HelpKind::Hint, [this] {
        if (hint_ || hintSearch_.isRunning()) return;
        hintSearch_.startInSteps(adviceInSteps(game_.positionForHint()));
        autosave();
    });
}

bool VersusScreen::think(Tick tick) {
    if (!isSaved()) return false;
    const Suggestions before = suggestions();
    if (const auto advice = hintSearch_.take()) hint_ = advice;
    if (takesMoves()) idle_ += tick.real;
    if (const auto move = computer_.advance(game_, tick.paced)) play(*move);
    return suggestions().hint != before.hint || suggestions().glinting != before.glinting;
}

/// Words wait for the picture, so that no rival's face gives a cascade away.
bool VersusScreen::catchUp() {
    if (!std::exchange(isCommentaryBehind_, false)) return false;
    commentary_ = Worded<VersusCommentary>([game = game_] { return commentaryOn(game); });
    const int turn = game_.position().turnsPlayed;
    if (std::exchange(greetedTurn_, turn) != turn) greetTurn();
    return true;
}

void VersusScreen::greetTurn() {
    if (game_.isOver()) return;
    const Seat mover = game_.position().mover;
    if (game_.position().turnsLeft() == 2) {
        view_.board().showBanner(tr("Last round!"));
        shell().sound({Sound::LevelUp});
    } else if (game_.isHumanHereToMove()) {
        view_.board().showBanner(
            tr({msg("Your turn"), msg("{name} to move")}, ownerAt(game_, mover)),
            theme::title.in(colourOf(mover)));
        shell().sound({Sound::Select, 4});
    }
}

bool VersusScreen::awaitResult(Tick tick) {
    if (untilResult_ < 0 || !game_.isOver()) return false;
    untilResult_ = std::max(untilResult_ - tick.paced, 0.F);
    if (untilResult_ == 0) showResult();
    return true;
}

void VersusScreen::showResult() {
    if (!isSaved()) return;
    untilResult_ = -1;
    view_.jumpTo(game_.position());
    shell().go(to::DuelResult{game_, [this] { undo(); }});
}

} // namespace gemline::ui
