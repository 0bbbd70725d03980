#pragma once

#include "core/row/coach/Verdict.hpp"
#include "core/util/Entropy.hpp"

namespace gemline {

/// A one-move Classic problem, with seat one to move, in which taking the most points is wrong.
struct Tactic {
    RowPosition position;
    MoveChances chances;
    RowMove obvious; ///< Greedy's move.

    [[nodiscard]] RowMove solution() const { return chances.best().move; }

    /// For reasonFor(), and to show both moves. @throws std::out_of_range for an illegal move.
    [[nodiscard]] MoveVerdict judge(RowMove answer) const {
        return judgeMove(position, answer, chances);
    }

    /// Any move that is all but as good as the solution is right.
    [[nodiscard]] bool isSolvedBy(RowMove answer) const;
};

/// The same for a seed on every platform, until the evaluator is trained anew.
Tactic tacticFor(Seed seed);

} // namespace gemline
