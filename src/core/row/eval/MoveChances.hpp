#pragma once

#include "core/row/eval/Evaluator.hpp"

#include <vector>

namespace gemline {

/// The mover's chance to win after each legal move. Expert, the hint and the coach all read this
/// one table, so none of them can contradict another.
///
/// It takes a millisecond or a few to make, and nothing to read: keep one for each position.
class MoveChances {
public:
    /// @throws std::out_of_range if the game is over.
    explicit MoveChances(const RowPosition& position);

    /// @throws std::out_of_range for an illegal move.
    [[nodiscard]] Chance of(RowMove move) const;

    /// Expert's move. Of equal chances it takes the most points.
    [[nodiscard]] const RatedMove& best() const { return ranking_.front(); }

    /// Every legal move, the best first.
    [[nodiscard]] const std::vector<RatedMove>& ranking() const { return ranking_; }

private:
    std::vector<RatedMove> ranking_;
};

/// A legal move's chance with every reply looked into, which MoveChances works out only for the
/// leading moves. It takes a third as long as that table, or less.
Chance chanceAfterReplies(const RowPosition& position, RowMove move);

} // namespace gemline
