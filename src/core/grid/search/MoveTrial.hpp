#pragma once

#include "core/grid/rules/GridPosition.hpp"
#include "core/grid/search/Lookahead.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace gemline {

/// Tries moves of one position on the same sampled futures, a few at a step. A move is worth what
/// the hint takes it to be: points or, in a level, nearness to the goals.
class MoveTrial {
public:
    /// The futures come from the position and `round` alone, so trials of different rounds are
    /// independent, and none knows the gems that really came. The moves must be legal.
    MoveTrial(const GridPosition& position, const std::vector<Swap>& moves, int futures, int round);

    /// @returns whether the trial is complete, as it must be for the questions below.
    bool step();

    /// At most so many, the best first; of equals, the earlier.
    [[nodiscard]] std::vector<Swap> best(std::size_t count) const;
    /// By how much `one` beats `other` on average, if that is enough to matter and clearly beyond
    /// the noise of sampling. Both must be among its moves.
    [[nodiscard]] std::optional<std::int64_t> clearLead(Swap one, Swap other) const;

private:
    struct Entrant {
        Swap move;
        std::vector<std::int64_t> values{};
        std::int64_t total = 0;
    };

    std::int64_t valueOf(Swap move, Random future);

    GridPosition start_;
    GridPosition scratch_;
    Lookahead lookahead_;
    std::vector<Random> futures_;
    std::vector<Entrant> entrants_;
    std::size_t done_ = 0; ///< Of all pairs of a move and a future.
};

} // namespace gemline
