#pragma once

#include "core/grid/rules/GridPosition.hpp"

#include <cstdint>

namespace gemline {

/// Imagines futures of one position, in a game that is played for its score.
class Lookahead {
public:
    explicit Lookahead(const GridPosition& position);

    /// The points of `first` and of a few random moves after it.
    std::int64_t playout(Swap first, Random future);
    /// How many playouts a hint's budget buys. Big boards with few colours cascade for far longer.
    int affordablePlayouts(Swap first, Random& random);

private:
    GridPosition start_;
    GridPosition scratch_;
};

} // namespace gemline
