#include "ui/row/play/RowScreen.hpp"

#include "ui/players/Characters.hpp"
#include "ui/row/RowWords.hpp"
#include "ui/row/table/TableSpeech.hpp"

#include <utility>

namespace gemline::ui {

RowScreen::RowScreen(Shell& shell, RowSession game)
    : GameScreen(shell), game_(std::move(game)), friendsTurn_(game_),
      table_(shell, game_.history.after(friendsTurn_.shown()).position()) {
    table_.aim().rest();
    if (friendsTurn_.isUnderWay()) return;
    comment();
    if (game_.isOver()) table_.hideHand();
}

bool RowScreen::advance(Tick tick) {
    const bool hasThought =
        showFriendsMove(tick) || showMoveIfSaved() || (isSaved() && think(tick));
    if (!unshown_) {
        for (const KeyPress press : std::exchange(typedAhead_, {})) react(press);
    }
    if (!unshown_) table_.hold(aimOfMover());
    const bool moved = table_.advance(tick, places());
    awaitResult(tick);
    return moved || hasThought || (game_.isOver() && !hasShownResult_);
}

std::optional<RowMove> RowScreen::aimOfMover() const {
    if (friendsTurn_.isAiming()) return game_.history.moves()[friendsTurn_.shown()];
    return isHumansTurn() ? table_.aimedAt(places()) : computer_.aim();
}

void RowScreen::react(const Input& input) {
    if (friendsTurn_.isUnderWay()) return;
    if (const auto* press = std::get_if<KeyPress>(&input);
        press != nullptr && (unshown_ || !typedAhead_.empty()))
        return typedAhead_.push_back(*press);
    const auto move = table_.handle(input, places(), marks());
    if (move && isHumansTurn() && !tutorObjectsTo(*move)) play(*move);
}

void RowScreen::undo() {
    game_.undo();
    jump();
}

void RowScreen::redo() {
    game_.redo();
    jump();
}

void RowScreen::giveUp() {
    game_.resign();
    table_.hideHand();
    changed();
}

bool RowScreen::tutorObjectsTo(RowMove move) {
    if (!shell().settings().hasTutor || game_.isByCode() || (doubted_ && doubted_->played == move))
        return false;
    const MoveVerdict verdict = judgeMove(game_.position(), move);
    if (!verdict.isCostly()) return false;
    doubted_ = verdict;
    game_.markAssisted();
    autosave();
    shell().sound({Sound::Refuse});
    return true;
}

void RowScreen::play(RowMove move) {
    game_.play(move);
    unshown_ = move;
    changed();
    showMoveIfSaved();
}

bool RowScreen::showFriendsMove(Tick tick) {
    if (!friendsTurn_.isUnderWay()) return false;
    if (const auto move = friendsTurn_.advance(tick.paced)) unshown_ = game_.history.moves()[*move];
    showMoveIfSaved();
    if (game_.isOver() && !isMoving()) table_.hideHand();
    return true;
}

bool RowScreen::showMoveIfSaved() {
    if (!unshown_ || !isSaved()) return false;
    const std::string placed = spokenMove(table_.position(), *unshown_, ownersOf(game_));
    table_.show(*std::exchange(unshown_, std::nullopt), game_.position(), places());
    comment();
    shell().announce(spokenList({lastMove(), placed}));
    const auto& scores = game_.position().scores;
    shell().announce(leadOf({{scores[Seat::One], scores[Seat::Two]}}, ownersOf(game_)));
    return true;
}

void RowScreen::comment() {
    commentary_ = Worded<Commentary>([this] { return Commentary(game_); });
}

void RowScreen::changed() {
    computer_.cancel();
    hint_.clear();
    doubted_.reset();
    if (!unshown_) comment();
    sinceEnd_ = 0;
    hasShownResult_ = false;
    autosave();
}

void RowScreen::jump() {
    unshown_.reset();
    typedAhead_.clear();
    table_.jumpTo(game_.position());
    changed();
}

void RowScreen::askForHint() {
    offerHelp(HelpKind::Hint, [this] {
        const auto search = [](const RowPosition& any) {
            return chooseMove(Opponent::Expert, any);
        };
        if (hint_.start(game_, search)) autosave();
    });
}

bool RowScreen::think(Tick tick) {
    if (const auto hinted = hint_.arrives() ? hint_.move() : std::nullopt) {
        table_.aim().setCursor(*hinted);
        advice_ = Worded<std::string>(
            [position = game_.position(), hinted] { return adviceOn(position, *hinted); });
        return true;
    }
    const auto before = computer_.aim();
    if (const auto move = table_.isBursting() ? std::nullopt : computer_.advance(game_, tick.paced))
        play(*move);
    return computer_.aim() != before;
}

/// The last move is left in view for a moment.
void RowScreen::awaitResult(Tick tick) {
    constexpr float pause = 1.2F;
    if (!game_.isOver() || hasShownResult_ || isMoving() || table_.isBursting() || !isSaved())
        return;
    sinceEnd_ += tick.paced;
    if (sinceEnd_ > pause || game_.resigned()) showResult();
}

void RowScreen::showResult() {
    hasShownResult_ = true;
    shell().go(to::DuelResult{game_, [this] { undo(); }});
}

} // namespace gemline::ui
