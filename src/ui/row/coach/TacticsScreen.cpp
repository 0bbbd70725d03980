#include "ui/row/coach/TacticsScreen.hpp"

#include "ui/row/RowWords.hpp"
#include "words/coach/ReasonWords.hpp"

#include <fmt/format.h>

namespace gemline::ui {

Box TacticsScreen::layout() {
    const auto deal = [this] {
        judgement_ = {};
        tactic_ = nextTactic(record_);
        pose(tactic_.position);
    };
    return layoutWith({"back", tr("Back"), "back", back(), KeyPress{Key::Escape}},
                      {"next", tr("Next"), "", deal});
}

void TacticsScreen::answer(RowMove move) {
    const bool isRight = tactic_.isSolvedBy(move);
    answer_ = move;
    judgement_ = Worded<TableMessage>([this, move] { return judgementOf(move); });
    record_.enter(isRight);
    profile().record({.tactics = record_});
    shell().sound(isRight ? Cue{Sound::Award, std::min(record_.streak, 5)} : Cue{Sound::Refuse});
    close(isRight ? std::optional(move) : std::nullopt);
}

TableMessage TacticsScreen::heading() const {
    return {tr("Tactics"), tr("Streak {streak}, longest {longest}",
                              {{"streak", record_.streak}, {"longest", record_.longestStreak}})};
}

TableMessage TacticsScreen::message() const {
    if (!isOpen()) return judgement_.get();
    return {tr("Find the best move"),
            tr("Best means likeliest to win. The move that takes the most points is not it."),
            theme::gold};
}

TableMessage TacticsScreen::judgementOf(RowMove move) const {
    const MoveVerdict verdict = tactic_.judge(move);
    if (!tactic_.isSolvedBy(move)) {
        return {tr("That wins {chance}; the best wins {best}",
                   {{"chance", asPercent(verdict.playedChance)},
                    {"best", asPercent(verdict.bestChance)}}),
                explain(reasonFor(tactic_.position, verdict)), theme::bad};
    }
    const MoveVerdict greed = tactic_.judge(tactic_.obvious);
    return {tr("Right! It wins {chance}; the obvious move {obvious}",
               {{"chance", asPercent(verdict.playedChance)},
                {"obvious", asPercent(greed.playedChance)}}),
            faultOfGreed(tactic_.position, greed), theme::good};
}

std::vector<Mark> TacticsScreen::marks() const {
    if (isOpen() || tactic_.isSolvedBy(answer_)) return {};
    return marksOfMistake(answer_, tactic_.solution());
}

} // namespace gemline::ui
