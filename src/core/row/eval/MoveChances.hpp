#pragma once

#include "core/row/eval/Evaluator.hpp"
#include "core/util/Steps.hpp"

#include <utility>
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

    /// With no move looked into, which takes a hundredth of the time. The game must not be over.
    static MoveChances atAGlance(const RowPosition& position);
    /// With every move looked into, one at a step. The game must not be over.
    static Steps<MoveChances> inFull(const RowPosition& position);

    /// @throws std::out_of_range for an illegal move.
    [[nodiscard]] Chance of(RowMove move) const;

    /// Expert's move. Of equal chances it takes the most points.
    [[nodiscard]] const RatedMove& best() const { return ranking_.front(); }

    /// Every legal move, the best first.
    [[nodiscard]] const std::vector<RatedMove>& ranking() const { return ranking_; }

private:
    explicit MoveChances(std::vector<RatedMove> ranking) : ranking_(std::move(ranking)) {}

    std::vector<RatedMove> ranking_;
};

/// A legal move's chance with every reply looked into, which MoveChances works out only for the
/// leading moves. It takes a third as long as that table, or less.
Chance chanceAfterReplies(const RowPosition& position, RowMove move);

} // namespace gemline
