#include "ui/row/coach/ReasonMarks.hpp"

#include "core/row/coach/Reply.hpp"

namespace gemline::ui {

std::vector<Mark> marksOfMistake(const RowPosition& position, const Reason& reason) {
    const MoveVerdict& verdict = reason.verdict;
    std::vector<Mark> marks{{verdict.played, trc("move", "Played"), theme::bad},
                            {verdict.best, trc("move", "Better"), theme::good}};
    if (const auto reply = replyIn(position, reason)) {
        // TRANSLATORS: On a small tag at a gem that may come next, with what it does to the score.
        const std::string points = tr("Then {points}", {{"points", withSign(reply->scoreChange)}});
        marks.push_back({gapBefore(position, reply->follows, reply->move),
                         reply->winsAtOnce ? tr("Game over") : points,
                         reply->follows == verdict.played ? theme::bad : theme::good, reply->gem});
    }
    return marks;
}

} // namespace gemline::ui
