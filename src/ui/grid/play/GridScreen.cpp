#include "ui/grid/play/GridScreen.hpp"

#include "core/grid/search/Hint.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/grid/board/BoardSpeech.hpp"
#include "ui/grid/modes/ModeLooks.hpp"
#include "ui/grid/result/GridResult.hpp"
#include "ui/shell/GameMenu.hpp"
#include "ui/shell/PreparedLevels.hpp"
#include "words/Labels.hpp"

#include <utility>

namespace gemline::ui {
namespace {

constexpr float pauseBeforeResult = 0.8F;

std::int64_t scoreToPass(const GridSession& game, const Standing& standing) {
    return game.challenge ? game.challenge->game->position().progress.score
                          : bestOfOthers(game, standing);
}

} // namespace

GridScreen::GridScreen(Shell& shell, GridSession game, const std::optional<Settling>& settling)
    : GameScreen(shell), game_(std::move(game)),
      board_(shell, controls(), settling ? settling->loaded : game_.position().board),
      panel_(game_, scoreToPass(game_, shell.profile().standing())), tips_(shell, game_),
      world_(&worldOf(game_, game_.position().progress)) {
    board_.showRulesOf(game_.position());
    if (settling) board_.showOutcome(settling->turn);
    const auto taught = tips_.taught();
    if (shell.usesKeyboard())
        board_.showCursor(taught ? std::optional(taught->from) : std::nullopt);
}

/// Both a retry and the next level are then at hand.
void GridScreen::prepareLevels() {
    if (!rulesOf(game_.mode).generatesLevels() || game_.recording() == Recording::Nothing) return;
    const auto id = GeneratedLevelId::of(setupLike(game_));
    if (game_.levelNumber() > 0)
        shell().preparedLevels().prepare({id.mode, expeditionNumbers.clamp(id.number + 1)});
    shell().preparedLevels().prepare(id);
}

void GridScreen::arrive() {
    prepareLevels();
    if (std::exchange(needsIntro_, false)) shell().go(to::ChallengeIntro{game_});
}

bool GridScreen::advance(Tick tick) {
    if (std::exchange(arrivesPaused_, false)) {
        pause();
        return true;
    }
    bool moved = runClock(tick.real) || (urgencyOf(game_) && !tick.reducedMotion);
    moved |= transition_.advance(tick);
    board_.holdAfterSwap(!isSaved());
    moved |= board_.advance(tick, [this](const Phase& phase) { begin(phase); });
    const std::int64_t seenScore = game_.position().progress.score - board_.unseenPoints();
    moved |= panel_.advance(tick, seenScore);
    moved |= goals_.advance(tick, board_.isAtRest() ? &game_.position() : nullptr, seenScore);
    moved |= receiveHint();
    // The question lasts as long as its notice.
    if (shell().notice().empty()) moved |= std::exchange(isRestartInDoubt_, false);
    moved |= celebrateBest();
    if (!board_.isAtRest()) return moved;
    moved |= changeWorld();
    moved |= tips_.advance(tick, game_);
    return awaitResult(tick) || moved;
}

void GridScreen::leave() {
    board_.deselect();
    isRestartInDoubt_ = false;
    if (game_.isClockRunning()) autosave();
}

Box GridScreen::layout() {
    Box buttons =
        gridButtons(shape(), mainActions(), commonActions(game_.canUndo(), game_.canRedo()));
    return stack(board_.deselectKey(), commonShortcuts(game_.canRedo()),
                 gridLayout(shell().area(), game_.position().board.size(),
                            {headingCard(game_), panel_.scoreCard(game_), panel_.gaugeCard(game_),
                             goals_.box(shape()), message().live(), std::move(buttons)}));
}

std::vector<Action> GridScreen::mainActions() {
    if (game_.isOver())
        return {{"result", board_.isAtRest() ? trc("icon", "Result") : trc("icon", "Skip"),
                 "records", [this] { showResult(); }, KeyPress{Key::R}}};
    const auto ask = [this] {
        offerHelp(HelpKind::Hint, [this] {
            if (hint_.start(game_, hintFor)) autosave();
        });
    };
    std::vector<Action> actions{{"hint", trc("icon", "Hint"), "hint", ask, KeyPress{Key::H}}};
    if (game_.objective() == Objective::Score) return actions;
    actions.push_back({"restart", isRestartInDoubt_ ? trc("icon", "Sure?") : trc("icon", "Restart"),
                       "restart", [this] { restart(); }, ctrl(Key::R), game_.history.canUndo()});
    if (auto edit = editingOf(shell(), game_)) {
        edit->press = [this, leave = edit->press] {
            giveUp(); // A try is no game to come back to.
            leave();
        };
        actions.push_back(std::move(*edit));
    }
    return actions;
}

void GridScreen::react(const Input& input) {
    if (std::holds_alternative<FocusLost>(input) && game_.isClockRunning()) pause();
    const auto* pointer = std::get_if<Pointer>(&input);
    if (std::holds_alternative<KeyPress>(input) ||
        (pointer != nullptr && pointer->action == Pointer::Action::Press)) {
        transition_.skip();

        if (game_.isOver() && untilResult_ >= 0 && game_.history.played() > 0 && !game_.isTimed() &&
            (pointer == nullptr || !pointer->isSecond))
            return showResult();
    }
    if (game_.isOver()) return;
    if (const auto swap = board_.swapFor(input, game_.position())) play(*swap);
}

void GridScreen::undo() {
    game_.undo();
    jump();
}

void GridScreen::redo() {
    game_.redo();
    jump();
}

void GridScreen::giveUp() {
    game_.retire();
    changed();
    untilResult_ = 0;
}

void GridScreen::play(Swap swap) {
    const Progress before = game_.position().progress;
    const GridTurn turn = game_.play(swap);
    board_.show(turn);
    shell().announce(spokenOutcome(before, turn, game_.position()));
    changed();
}

/// A level asks first, since its gems are dealt anew. A puzzle's few moves are soon made again.
void GridScreen::restart() {
    if (game_.position().rules.refill && !std::exchange(isRestartInDoubt_, true))
        return shell().notify(tr("Press again to start the level over."));
    giveUp(); // Or each abandoned try would be set aside.
    shell().startAnotherLike(game_);
}

void GridScreen::changed() {
    hint_.clear();
    isRestartInDoubt_ = false;
    tips_.noteMove();
    board_.deselect();
    untilResult_ = pauseBeforeResult;
    autosave();
}

void GridScreen::jump() {
    board_.showRulesOf(game_.position());
    board_.jumpTo(game_.position().board);
    panel_.catchUp(game_);
    world_ = &worldOf(game_, game_.position().progress);
    changed();
}

bool GridScreen::receiveHint() {
    if (!isSaved() || !hint_.arrives()) return false;
    if (!hint_.move()) shell().notify(tr("No solution from here. Undo a move, or restart."));
    return true;
}

bool GridScreen::runClock(float seconds) {
    if (!game_.isClockRunning()) return false;
    const int before = secondsLeft(game_);
    unspentTime_ += std::chrono::duration<float>(seconds);
    const auto whole = std::chrono::floor<std::chrono::milliseconds>(unspentTime_);
    unspentTime_ -= whole;
    game_.spend(whole);
    const int now = secondsLeft(game_);
    if (now == before) return false;
    if (now % 30 == 0 || now == urgentSeconds)
        shell().announce(trn("{count} second left", "{count} seconds left", now));
    if (urgencyOf(game_)) shell().sound({Sound::Tick, (urgentSeconds - now) / 2});
    if (game_.isOver()) {
        board_.showBanner(tr("Time!"), theme::headline, BoardView::Gems::Gone);
        board_.showOutcome(game_.finale());
        changed();
    } else {
        profile().save(game_); // So that not even a kill gives time back.
    }
    return true;
}

void GridScreen::begin(const Phase& phase) {
    goals_.collect(phase.wave, board_.geometry(), controls(), board_.effects());
    if (phase.kind == Phase::Kind::Change && phase.wave.isFinale) panel_.spendSpareMoves();
    if (phase.kind == Phase::Kind::EndOfTurn) endTurn();
}

void GridScreen::endTurn() {
    board_.showRulesOf(game_.position());
    const Progress before = panel_.progress();
    panel_.catchUp(game_);
    if (const int earned = panel_.progress().secondsEarned - before.secondsEarned; earned > 0) {
        board_.effects().floatText(tr("+{seconds} s", {{"seconds", earned}}),
                                   placeOf("gauge").centre(), theme::figure.in(theme::good));
    }
    if (const int earned = panel_.progress().movesEarned - before.movesEarned; earned > 0) {
        board_.effects().floatText(trn("+{count} move", "+{count} moves", earned),
                                   board_.geometry().rect.at(0.5F, 0.6F),
                                   theme::title.in(theme::good));
    }
}

bool GridScreen::changeWorld() {
    const Progress& progress = game_.position().progress;
    const World* next = &worldOf(game_, progress);
    if (next == world_ || game_.isOver() || board_.hasSelection()) return false;
    world_ = next;
    const bool hasStages = game_.position().stageTarget() > 0;
    if (hasStages) {
        transition_.begin(
            tr("Level {number}", {{"number", progress.stage}}),
            factsOf({next->title(), tr("points ×{number}", {{"number", progress.stage}})}));
    } else {
        transition_.begin(next->title(),
                          trn("{count} gem cleared", "{count} gems cleared", progress.gemsCleared));
    }
    board_.effects().confetti(board_.geometry().rect);
    shell().sound({Sound::LevelUp});
    return true;
}

bool GridScreen::celebrateBest() {
    const bool isRanked = game_.challenge || game_.recording() == Recording::HighScore;
    if (game_.objective() != Objective::Score || !isRanked || !panel_.takeNewBest()) return false;
    board_.showBanner(game_.challenge ? tr("Score beaten!") : tr("New best!"));
    board_.effects().confetti(placeOf("score").moved({0, 60}));
    shell().sound({Sound::Award});
    return true;
}

/// A board that has no move from the start is there to be looked at, and has no result.
bool GridScreen::awaitResult(Tick tick) {
    const bool wasOverAtStart = game_.history.played() == 0 && game_.position().isOver();
    if (untilResult_ < 0 || !game_.isOver() || wasOverAtStart) return false;
    untilResult_ = std::max(untilResult_ - tick.paced, 0.F);
    if (untilResult_ == 0) showResult();
    return true;
}

void GridScreen::showResult() {
    if (!isSaved()) return;
    untilResult_ = -1;
    board_.jumpTo(game_.position().board);
    panel_.catchUp(game_);
    const auto takeBack = [this] { undo(); };
    shell().go(game_.challenge ? Destination(to::ChallengeResult{game_, takeBack})
                               : to::GridResult{game_, takeBack});
}

} // namespace gemline::ui
