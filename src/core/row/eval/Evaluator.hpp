#pragma once

#include "core/row/eval/Features.hpp"

namespace gemline {

struct RatedMove {
    RowMove move;
    Chance chance; ///< The mover's, once the move is made.

    bool operator==(const RatedMove&) const = default;
};

/// Rates the moves of one position at a glance: by the network's opinion of what each leaves, or by
/// the result if it ends the game. The network and the position must outlive it.
class Evaluator {
public:
    Evaluator(const Network& network, const CompactPosition& position)
        : network_(network), position_(position), shapes_(shapesOf(position)) {}

    [[nodiscard]] Chance chanceAfter(RowMove move) const;

    /// Of equals, the first in the order of legalMoves(). The game must not be over.
    [[nodiscard]] RatedMove best() const;

private:
    const Network& network_;
    const CompactPosition& position_;
    PerSeat<RowShape> shapes_;
};

} // namespace gemline
