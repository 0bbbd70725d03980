#include "ui/grid/GridScreen.hpp"

#include "core/grid/search/Hint.hpp"
#include "core/grid/session/Puzzles.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/draw/Typeset.hpp"
#include "ui/grid/Fireworks.hpp"

#include <fmt/format.h>

#include <utility>

namespace gemline::ui {
namespace {

constexpr float bannerLife = 1.2F;
constexpr int urgentSeconds = 5;

} // namespace

GridScreen::GridScreen(Shell& shell, GridSession game, const std::optional<Settling>& settling)
    : GameScreen(shell), game_(std::move(game)),
      timeline_(settling ? settling->loaded : game_.position().board) {
    if (settling) timeline_.addOutcome(settling->turn);
}

bool GridScreen::advance(Tick tick) {
    if (std::exchange(arrivesPaused_, false)) {
        pause();
        return true;
    }
    bool moved = runClock(tick.real) || bannerSeconds_ > 0;
    bannerSeconds_ = std::max(bannerSeconds_ - tick.paced, 0.F);
    moved |= effects_.advance(tick);
    moved |= timeline_.advance(tick, [this](const Phase& phase) { begin(phase); });
    moved |= panel_.advance(tick, game_.position().progress.score - timeline_.unseenPoints());
    moved |= receiveHint();
    return showOutcome() || moved;
}

void GridScreen::leave() {
    picker_.deselect();
    if (game_.isClockRunning()) autosave();
}

Controls GridScreen::controls() {
    const GridLayout places = layout();
    Controls all{{.look = Look::Area, .rect = places.board.rect},
                 shortcutOnly(
                     {Key::Escape}, [this] { picker_.deselect(); }, picker_.selected().has_value()),
                 mainButton(places.mainButton)};
    addCommonControls(all, places.commonButtons, {game_.canUndo(), game_.canRedo()});
    return all;
}

void GridScreen::drawBehind(Surface& surface) const {
    const GridLayout places = layout();
    drawBoard(surface, places.board, timeline_, picker_);
    if (hint_.move() && timeline_.isAtRest()) drawHint(surface, places.board, *hint_.move());
    panel_.draw(surface, places, game_);
    drawParagraph(surface, adviceFor(game_, picker_.usesKeyboard()), places.message,
                  game_.isOver() ? theme::strong.in(theme::gold) : theme::small);
}

void GridScreen::drawInFront(Surface& surface) const {
    Rect board = layout().board.rect;
    // A puzzle's gems lie at the bottom, and an unplayed board is there to be looked at.
    const bool showsOutcome = outcome_ && game_.history.played() > 0;
    if (showsOutcome)
        surface.fill(board.inset(-boardFrame), theme::radius + 2, {theme::night.faded(0.45F)});
    if (showsOutcome && game_.position().board.gemCount() > 0 && game_.modeRules().isFromBook())
        board = board.cutTop(130);
    effects_.draw(surface);
    if (showsOutcome) return drawBanner(surface, board, outcome_->banner, 1);
    if (bannerSeconds_ <= 0) return;
    drawBanner(surface, board, banner_,
               std::min({1.F, bannerSeconds_ * 4, (bannerLife - bannerSeconds_) * 8}));
}

void GridScreen::react(const Input& input) {
    if (std::holds_alternative<FocusLost>(input) && game_.isClockRunning()) pause();
    if (game_.isOver()) return;
    const bool hadSelection = picker_.selected().has_value();
    if (const auto wish = picker_.handle(input, layout().board)) return attempt(*wish);
    if (!hadSelection && picker_.selected()) shell().sound({Sound::Select});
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
}

GridLayout GridScreen::layout() const {
    return GridLayout::of(shell().area(), game_.position().board.size());
}

Control GridScreen::mainButton(Rect place) {
    if (!outcome_)
        return {Look::Button,     place,          "Hint", [this] { askForHint(); },
                KeyPress{Key::H}, !game_.isOver()};
    GridSetup next = setupLike(game_);
    std::string text = game_.modeRules().isFromBook() ? "Try again" : "Play again";
    if (game_.ending() == Ending::Solved) {
        next.puzzle = next.puzzle % puzzleCount() + 1;
        text = "Next puzzle";
    }
    return {Look::Primary, place, text, [this, next] { shell().start(next); }, KeyPress{Key::R}};
}

/// The gems may still be falling. The move is made where they come to rest, or refused in plain
/// view if that parts them; it never passes to other gems.
void GridScreen::attempt(Attempt attempt) {
    const auto from = timeline_.finalCellOf(attempt.moved);
    const auto to = timeline_.finalCellOf(attempt.other);
    const auto swap = from && to ? swapBetween(*from, *to) : std::nullopt;
    if (!swap) {
        shell().sound({Sound::Refuse});
        shell().notify("No move: the cascade parts those two gems.");
    } else if (!game_.position().isLegal(*swap)) {
        timeline_.addRefusal(*swap);
    } else {
        timeline_.addSwap(*swap);
        timeline_.addOutcome(game_.history.play(*swap));
        changed();
    }
}

void GridScreen::changed() {
    hint_.clear();
    outcome_.reset();
    picker_.deselect();
    autosave();
}

void GridScreen::jump() {
    timeline_.jumpTo(game_.position().board);
    panel_.catchUp(game_);
    changed();
}

void GridScreen::askForHint() {
    if (hint_.start(game_, hintFor)) autosave();
}

bool GridScreen::receiveHint() {
    if (!hint_.arrives()) return false;
    if (!hint_.move()) shell().notify("No solution was found from here. Undo a move.");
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
    if (now != before && now > 0 && now <= urgentSeconds) shell().sound({Sound::Tick});
    if (game_.isOver()) {
        changed();
    } else if (now != before) {
        autosave(); // So that not even a kill gives time back.
    }
    return now != before;
}

void GridScreen::begin(const Phase& phase) {
    addFireworks(effects_, phase, layout().board);
    for (const Cue cue : cuesOf(phase)) shell().sound(cue);
    if (phase.kind == Phase::Kind::Shuffle) announce({"No moves", "Shuffling the board"});
    if (phase.kind == Phase::Kind::EndOfTurn) endTurn();
}

void GridScreen::endTurn() {
    const Progress before = panel_.progress();
    panel_.catchUp(game_);
    const Progress& now = panel_.progress();
    if (now.secondsEarned > before.secondsEarned) {
        effects_.floatText(fmt::format("+{} s", now.secondsEarned - before.secondsEarned),
                           layout().gauge.centre(), theme::large.in(theme::good));
    }
    if (now.level <= before.level) return;
    announce({fmt::format("Level {}", now.level), fmt::format("Points now count ×{}", now.level)});
    shell().sound({Sound::LevelUp});
}

void GridScreen::announce(Banner banner) {
    banner_ = std::move(banner);
    bannerSeconds_ = bannerLife;
}

bool GridScreen::showOutcome() {
    if (outcome_ || !timeline_.isAtRest()) return false;
    const auto ending = game_.ending();
    if (!ending) return false;
    outcome_ = outcomeOf(game_, *ending, shell().data().records());
    if (game_.history.played() == 0) return true;
    shell().sound({outcome_->isTriumph ? Sound::Win : Sound::Loss});
    if (outcome_->isTriumph) effects_.confetti(layout().board.rect);
    return true;
}

} // namespace gemline::ui
