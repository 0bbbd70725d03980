#include "ui/grid/challenge/WatchScreen.hpp"

#include "core/standing/SeenGems.hpp"
#include "ui/grid/board/BoardSpeech.hpp"
#include "ui/grid/challenge/ChallengeWords.hpp"
#include "ui/grid/modes/ModeLooks.hpp"
#include "ui/grid/panel/PanelCards.hpp"
#include "ui/grid/play/GridLayout.hpp"
#include "words/Labels.hpp"

#include <utility>

namespace gemline::ui {
namespace {

/// For which the next move is pointed out before it is made.
constexpr float secondsBeforeAWatchedMove = 0.7F;
constexpr int fastestWatching = 4;

} // namespace

WatchScreen::WatchScreen(Shell& shell, to::Watch watch)
    : Screen(shell), game_(std::move(watch.game)), player_(std::move(watch.player)) {
    profile().record(recordOfSeeing(game_));
}

const World* WatchScreen::world() const {
    return &worldOf(game_, game_.history.start().position().progress);
}

bool WatchScreen::advance(Tick tick) {
    tick.paced *= real(speed_);
    bool moved = board_.advance(tick, [this](const Phase& phase) {
        goals_.collect(phase.wave, board_.geometry(), controls(), board_.effects());
    });
    if (board_.isAtRest()) board_.showRulesOf(position());
    moved |= goals_.advance(tick, board_.isAtRest() ? &position() : nullptr, seenScore());
    if (!isPlaying_ || !board_.isAtRest()) return moved;
    isPlaying_ = !isAtEnd();
    atRestFor_ += tick.paced;
    if (isPlaying_ && atRestFor_ >= secondsBeforeAWatchedMove) showNextMove();
    return true;
}

Box WatchScreen::layout() {
    const bool isOver = isAtEnd() && board_.isAtRest();
    Box heading =
        panelCard(column(0, nameLabel(player_, theme::figure.in(world()->palette.accent).centred()),
                         text(labelOfGame(game_), theme::small.centred())));
    Box ending = card(text(factsOf({measureOf(game_), circumstancesOf(game_)}),
                           theme::small.in(theme::white).centred()));
    return gridLayout(shell().area(), position().board.size(),
                      {std::move(heading),
                       numberCard(scoreIn(game_.mode, seenScore()))
                           .onlyIf(game_.objective() != Objective::EmptyBoard),
                       cardOf(gaugeOfMove(shown_, game_.history.played())), goals_.box(shape()),
                       std::move(ending).live().onlyIf(isOver), buttons()});
}

Box WatchScreen::buttons() {
    const auto stepBack = [this] {
        isPlaying_ = false;
        goTo(shown_ - 1);
    };
    const auto changeSpeed = [this] { speed_ = speed_ < fastestWatching ? 2 * speed_ : 1; };
    const Action pause{"play", trc("icon", "Pause"), "pause", [this] { playOrPause(); },
                       KeyPress{Key::Space}};
    const Action play{"play", trc("icon", "Play"), isAtEnd() ? "restart" : "play", pause.press,
                      pause.shortcut};
    return gridButtons(
        shape(),
        {{"previous", trc("icon", "Back"), "previous", stepBack, KeyPress{Key::Left}, shown_ > 0},
         isPlaying_ ? pause : play,
         {"step", trc("icon", "Step"), "next", [this] { stepOn(); }, KeyPress{Key::Right},
          !isAtEnd()}},
        {{"speed", tr("Speed ×{number}", {{"number", speed_}}), "motion", changeSpeed,
          KeyPress{Key::S}},
         {"back", trc("icon", "Close"), "cross", back(), KeyPress{Key::Escape}}});
}

std::optional<Swap> WatchScreen::nextMove() const {
    return isAtEnd() ? std::nullopt : std::optional(game_.history.moves()[shown_]);
}

std::int64_t WatchScreen::seenScore() const {
    return position().progress.score - board_.unseenPoints();
}

void WatchScreen::showNextMove() {
    const Progress before = replay_.position().progress;
    const GridTurn turn = replay_.play(game_.history.moves()[shown_++]);
    board_.show(turn);
    if (isAtEnd()) board_.showOutcome(game_.finale());
    if (!isPlaying_) shell().announce(spokenOutcome(before, turn, replay_.position()));
    atRestFor_ = 0;
}

void WatchScreen::goTo(std::size_t moves) {
    shown_ = moves;
    replay_ = game_.history.after(moves);
    board_.jumpTo(position().board);
    atRestFor_ = 0;
}

void WatchScreen::playOrPause() {
    isPlaying_ = !isPlaying_;
    if (isPlaying_ && isAtEnd()) goTo(0);
}

void WatchScreen::stepOn() {
    isPlaying_ = false;
    showNextMove();
}

} // namespace gemline::ui
