#include "ui/row/coach/TacticsScreen.hpp"

#include "core/row/coach/ReasonWords.hpp"
#include "ui/row/RowWords.hpp"

#include <fmt/format.h>

namespace gemline::ui {

Controls TacticsScreen::controls() {
    const auto deal = [this] {
        tactic_ = nextTactic(record_);
        pose(tactic_.position);
    };
    return controlsWith(
        withGlyph("back", {Look::Button, {}, "Back", back(), KeyPress{Key::Escape}}),
        {Look::Primary, {}, "Next", deal});
}

void TacticsScreen::answer(RowMove move) {
    const bool isRight = tactic_.isSolvedBy(move);
    answer_ = move;
    judgement_ = judgementOf(move);
    record_.enter(isRight);
    profile().record({.tactics = record_});
    shell().sound(isRight ? Cue{Sound::Award, std::min(record_.streak, 5)} : Cue{Sound::Refuse});
    close(isRight ? std::optional(move) : std::nullopt);
}

Message TacticsScreen::heading() const {
    return {fmt::format("Tactics · streak {}", record_.streak),
            fmt::format("Longest {} · solved {} of {}", record_.longestStreak, record_.solved,
                        record_.tried)};
}

Message TacticsScreen::message() const {
    if (isOpen())
        return {"Find the best move",
                "Best means likeliest to win. The move that takes the most points is not it.",
                theme::gold};
    return judgement_;
}

Message TacticsScreen::judgementOf(RowMove move) const {
    const MoveVerdict verdict = tactic_.judge(move);
    if (!tactic_.isSolvedBy(move)) {
        return {fmt::format("That wins {}; the best wins {}", asPercent(verdict.playedChance),
                            asPercent(verdict.bestChance)),
                explain(reasonFor(tactic_.position, verdict)), theme::bad};
    }
    const MoveVerdict greed = tactic_.judge(tactic_.obvious);
    return {fmt::format("Right! It wins {}; the obvious move {}", asPercent(verdict.playedChance),
                        asPercent(greed.playedChance)),
            faultOfGreed(tactic_.position, greed), theme::good};
}

void TacticsScreen::drawMarks(Surface& surface) const {
    if (!isOpen() && !tactic_.isSolvedBy(answer_))
        table().drawMistake(surface, layout(), answer_, tactic_.solution());
}

} // namespace gemline::ui
