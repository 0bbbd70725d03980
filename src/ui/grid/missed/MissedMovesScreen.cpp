#include "ui/grid/missed/MissedMovesScreen.hpp"

#include "core/standing/SeenGems.hpp"
#include "ui/grid/board/BoardSpeech.hpp"
#include "ui/grid/missed/MissedMoveWords.hpp"
#include "ui/grid/modes/ModeLooks.hpp"
#include "ui/grid/panel/PanelCards.hpp"
#include "ui/grid/play/GridLayout.hpp"
#include "words/Labels.hpp"

#include <utility>

namespace gemline::ui {
namespace {

constexpr float secondsToSeeATry = 0.8F;

} // namespace

MissedMovesScreen::MissedMovesScreen(Shell& shell, to::MissedMoves review)
    : Screen(shell), game_(std::move(review.game)) {
    search_.startInSteps(missedMovesInSteps(game_.history));
}

const World* MissedMovesScreen::world() const {
    return &worldOf(game_, game_.position().progress);
}

bool MissedMovesScreen::advance(Tick tick) {
    if (moments_.empty()) return receiveMoments();
    bool moved = board_.advance(tick, [this](const Phase& phase) {
        goals_.collect(phase.wave, board_.geometry(), controls(), board_.effects());
    });
    if (board_.isAtRest()) board_.showRulesOf(position());
    moved |= goals_.advance(tick, board_.isAtRest() ? &position() : nullptr, seenScore());
    moved |= receiveVerdict();
    return rewindWhenSeen(tick) || moved;
}

Box MissedMovesScreen::layout() {
    if (moments_.empty()) return pageWithoutBoard();
    const auto move = static_cast<std::size_t>(moment().position.progress.moves) + 1;
    const std::string place =
        tr("{number} of {total}", {{"number", index_ + 1}, {"total", moments_.size()}});
    Box heading = panelCard(
        column(0, text(tr("Missed moves"), theme::strong.in(world()->palette.accent).centred()),
               text(place, theme::small.centred())));
    Box message = parchment(text(advice(), theme::strong.in(theme::night).centred()));
    return stack(
        board_.deselectKey(),
        gridLayout(shell().area(), position().board.size(),
                   {std::move(heading),
                    numberCard(scoreIn(game_.mode, seenScore()))
                        .onlyIf(game_.objective() == Objective::Score),
                    cardOf(gaugeOfMove(move, static_cast<std::size_t>(position().rules.moveLimit))),
                    goals_.box(shape()), std::move(message).live(), buttons()}));
}

Box MissedMovesScreen::pageWithoutBoard() const {
    const bool isDone = !search_.isRunning();
    const std::string words = isDone ? tr("None of your moves was clearly worse than the best.")
                                     : tr("Looking through your moves…");
    return page(
        {.title = tr("Missed moves"),
         .body = column(theme::gap,
                        medal(isDone ? Medal::Gold : Medal::None, "owl", theme::portraitSize)
                            .across(Place::Centre),
                        text(words, theme::large.centred()).live()),
         .width = 440});
}

std::string MissedMovesScreen::advice() const {
    if (verdict_) return verdictOn(*verdict_);
    if (isBestShown_) return explanationOf(moment());
    return tr("In your game you swapped the two marked gems. Find a better move.");
}

Box MissedMovesScreen::buttons() {
    const Action next{"next",           trc("icon", "Next"),
                      "next",           [this] { open(index_ + 1); },
                      KeyPress{Key::N}, index_ + 1 < moments_.size()};
    return gridButtons(
        shape(), {{"best", trc("icon", "Best"), "hint", [this] { showBest(); }, KeyPress{Key::H}},
                  next,
                  {"back", trc("icon", "Close"), "cross", back(), KeyPress{Key::Escape}}});
}

void MissedMovesScreen::drawBehind(Surface& surface) const {
    if (!moments_.empty()) board_.drawBehind(surface, *world());
}

void MissedMovesScreen::drawInFront(Surface& surface) const {
    if (moments_.empty()) return;
    if (!afterTry_ && board_.isAtRest()) {
        for (const Cell cell : {moment().played.from, moment().played.to()})
            drawMark(surface, board_.geometry().squareAt(ui::placeOf(cell)), theme::bad, 0.1F);
    }
    board_.drawInFront(surface, {arrow()});
}

AccessibleItems MissedMovesScreen::describeDrawing() const {
    if (moments_.empty()) return {};
    AccessibleItems items = board_.describe(moment().position.board, arrow());
    items.push_back(
        {trc("spoken", "In your game: {swap}", {{"swap", spokenSwap(moment().played)}})});
    return items;
}

void MissedMovesScreen::react(const Input& input) {
    if (moments_.empty() || afterTry_) return;
    const auto swap = board_.swapFor(input, moment().position);
    if (!swap) return;
    judging_.startInSteps(retryInSteps(moment(), *swap));
    show(*swap);
}

std::optional<Swap> MissedMovesScreen::arrow() const {
    return isBestShown_ && !afterTry_ ? std::optional(moment().best) : std::nullopt;
}

std::int64_t MissedMovesScreen::seenScore() const {
    return position().progress.score - board_.unseenPoints();
}

bool MissedMovesScreen::receiveMoments() {
    auto found = search_.take();
    if (!found) return false;
    moments_ = std::move(*found);
    if (moments_.empty()) return true;
    profile().record(recordOfSeeing(game_));
    open(0);
    resetFocus();
    forgetLayout();
    return true;
}

bool MissedMovesScreen::receiveVerdict() {
    const auto verdict = judging_.take();
    if (!verdict) return false;
    verdict_ = verdict;
    if (verdict == Retry::AsGoodAsBest) {
        shell().sound({Sound::Award});
        board_.effects().confetti(board_.geometry().rect);
    }
    return true;
}

bool MissedMovesScreen::rewindWhenSeen(Tick tick) {
    if (!afterTry_ || !board_.isAtRest()) return false;
    atRestFor_ += tick.paced;
    if (atRestFor_ >= secondsToSeeATry) rewind();
    return true;
}

void MissedMovesScreen::open(std::size_t index) {
    index_ = index;
    isBestShown_ = false;
    verdict_.reset();
    judging_.cancel();
    rewind();
}

void MissedMovesScreen::rewind() {
    afterTry_.reset();
    board_.deselect();
    board_.jumpTo(moment().position.board);
    goals_ = GoalPanel(moment().position);
}

void MissedMovesScreen::show(Swap move) {
    GridPosition start = moment().position;
    start.rules.finale = false;
    GridGame game(std::move(start), Random(entropy().next()));
    board_.show(game.play(move));
    afterTry_ = game.position();
    atRestFor_ = 0;
}

void MissedMovesScreen::showBest() {
    open(index_);
    isBestShown_ = true;
    show(moment().best);
}

} // namespace gemline::ui
