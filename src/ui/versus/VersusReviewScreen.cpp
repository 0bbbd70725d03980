#include "ui/versus/VersusReviewScreen.hpp"

#include "ui/versus/LeadGraph.hpp"

#include <algorithm>
#include <utility>

namespace gemline::ui {

VersusReviewScreen::VersusReviewScreen(Shell& shell, VersusSession game,
                                       std::optional<std::size_t> move)
    : Screen(shell), game_(std::move(game)), firstMove_(move), analysis_(shell, game_),
      view_(shell, controls(), game_.history.start().position()) {}

bool VersusReviewScreen::advance(Tick tick) {
    const bool moved = view_.advance(tick);
    if (!analysis_.arrives(game_) || !isReady()) return moved;
    const std::vector<std::size_t> mistakes = humanMistakes();
    const auto worst = std::ranges::max_element(
        mistakes, {}, [this](std::size_t move) { return review()[move].cost(); });
    goTo(std::min(firstMove_.value_or(worst != mistakes.end() ? *worst : 0), review().size() - 1));
    return true;
}

void VersusReviewScreen::react(const Input& input) {
    if (!isReady()) return;
    const auto* pointer = std::get_if<Pointer>(&input);
    if (pointer != nullptr && pointer->action == Pointer::Action::Press) {
        if (const auto move = leadGraph(placeOf("graph"), review()).moveAt(pointer->at))
            return goTo(*move);
        if (trial_ && placeOf("board").contains(pointer->at)) return putBack();
    }
    if (trial_) return;
    if (const auto swap = view_.board().swapFor(input, view_.seen().grid))
        playOut(rankOf(verdict().ranking, *swap), true);
}

std::vector<std::size_t> VersusReviewScreen::humanMistakes() const {
    std::vector<std::size_t> moves;
    for (std::size_t move = 0; move < review().size(); ++move) {
        if (review()[move].isMistake() && game_.players[review()[move].mover].isHere())
            moves.push_back(move);
    }
    return moves;
}

void VersusReviewScreen::goTo(std::size_t move) {
    current_ = move;
    chosen_ = verdict().rank;
    hidesAnswer_ = verdict().isMistake() && game_.players[verdict().mover].isHere();
    putBack();
}

void VersusReviewScreen::goToNextMistake() {
    const std::vector<std::size_t> mistakes = humanMistakes();
    const auto next = std::ranges::upper_bound(mistakes, current_);
    goTo(next != mistakes.end() ? *next : mistakes.front());
}

/// The first press points at it, and the second plays it.
void VersusReviewScreen::choose(std::size_t rank) {
    if (rank == chosen_ && !trial_) return playOut(rank, false);
    chosen_ = rank;
    putBack();
}

/// With the gems that came in the game, so that the played move leads to the next position.
void VersusReviewScreen::playOut(std::size_t rank, bool wasTried) {
    putBack();
    VersusGame game = game_.history.after(current_);
    const VersusTurn turn =
        game.play(verdict().ranking.at(rank).swap, game_.history.salts()[current_]);
    view_.show(turn, game.position());
    trial_ = {.rank = rank, .wasTried = wasTried};
    if (turn.endsTurn && !game.position().isOver()) {
        const Swap reply = chooseMove(Opponent::Greedy, game.position());
        trial_->reply = reply;
        trial_->replyGain = sureGainOf(game.position(), reply);
    }
    if (verdict().isAsGoodAsBest(rank)) hidesAnswer_ = false;
    if (!hidesAnswer_) chosen_ = rank;
}

void VersusReviewScreen::putBack() {
    trial_.reset();
    view_.jumpTo(game_.history.after(current_).position());
}

} // namespace gemline::ui
