#include "ui/row/coach/ReviewScreen.hpp"

#include "core/row/coach/BestMoves.hpp"
#include "ui/players/Characters.hpp"
#include "ui/row/coach/ChanceGraph.hpp"
#include "ui/row/coach/ReasonMarks.hpp"
#include "words/coach/ReasonWords.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace gemline::ui {

ReviewScreen::ReviewScreen(Shell& shell, RowSession game, std::optional<std::size_t> move)
    : Screen(shell), game_(std::move(game)), analysis_(shell, game_),
      table_(shell, game_.position()), firstShown_(move) {}

bool ReviewScreen::advance(Tick tick) {
    const bool hasCome = analysis_.arrives(game_);
    if (hasCome) {
        keyMoment_ = keyMomentOf(review(), game_.resigned());
        goTo(
            std::min(firstShown_.value_or(keyMoment_ ? keyMoment_->move : 0), review().size() - 1));
    }
    if (showsReport_) return hasCome;
    const auto aimed = isReady() ? table_.aimedAt(places()) : std::nullopt;
    if (aimed) previewed_.reset();
    table_.hold(previewed_ ? bestMoves_.at(*previewed_).played : aimed);
    judgeHeldMove();
    return table_.advance(tick, places()) || hasCome;
}

void ReviewScreen::react(const Input& input) {
    const auto* pointer = std::get_if<Pointer>(&input);
    if (!isReady() || showsReport_) return;
    if (pointer == nullptr && answer_ != Answer::Retrying) {
        const auto* press = std::get_if<KeyPress>(&input);
        return press != nullptr && press->confirms() ? nextStep().press() : void();
    }
    if (pointer != nullptr && pointer->action == Pointer::Action::Press) {
        if (const auto move = chanceGraph(placeOf("graph"), review()).moveAt(pointer->at))
            return goTo(*move);
    }
    if (const auto move = table_.handle(input, places()); move && answer_ != Answer::Shown)
        attempt(*move);
}

void ReviewScreen::judgeHeldMove() {
    const auto& held = table_.held();
    if (held && (!heldVerdict_ || heldVerdict_->played != held->move))
        heldVerdict_ = judge(held->move);
}

void ReviewScreen::goTo(std::size_t move) {
    constexpr std::size_t rankedMoves = 3;
    current_ = move;
    table_.jumpTo(game_.history.after(move).position());
    table_.aim().rest();
    chances_.emplace(table_.position());
    const Reason reason = reasonFor(table_.position(), verdict());
    reason_ = Worded<std::string>(
        [this, reason] { return explain(reason, ownersFor(game_, verdict().mover)); });
    mistakeMarks_ = Worded<std::vector<Mark>>(
        [this, reason] { return marksOfMistake(table_.position(), reason); });
    bestMoves_ = bestMovesOf(table_.position(), *chances_, verdict().best, rankedMoves);
    previewed_.reset();
    retry_.reset();
    heldVerdict_.reset();
    answer_ = verdict().isMistake() && !game_.players[verdict().mover].computer ? Answer::Hidden
                                                                                : Answer::Shown;
}

/// After the last one it goes round to the first.
void ReviewScreen::goToNextMistake() {
    const std::vector<std::size_t> marked = mistakesIn(review());
    const auto later = std::ranges::upper_bound(marked, current_);
    goTo(later != marked.end() ? *later : marked.front());
}

void ReviewScreen::preview(std::size_t rank) {
    previewed_ = rank < bestMoves_.size() ? std::optional(rank) : std::nullopt;
    table_.aim().rest();
}

void ReviewScreen::attempt(RowMove move) {
    retry_ = judge(move);
    const bool isFound = correctsMistake(*retry_, verdict());
    answer_ = isFound ? Answer::Shown : Answer::Retrying;
    if (isFound || shell().usesTouch()) table_.aim().rest();
    shell().sound({isFound ? Sound::Award : Sound::Refuse});
}

MoveVerdict ReviewScreen::judge(RowMove move) const {
    return chances_ ? judgeMove(table_.position(), move, *chances_)
                    : judgeMove(table_.position(), move);
}

} // namespace gemline::ui
