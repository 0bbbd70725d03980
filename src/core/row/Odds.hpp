#pragma once

#include "core/row/RowRules.hpp"

#include <vector>

namespace gemline {

/// A piece that may be dealt. Its probability is its weight over that of all.
struct PieceOdds {
    Gem piece;
    int weight;
};

/// Every piece that dealPiece() can give, once each.
std::vector<PieceOdds> oddsOf(const RowRules& rules);

} // namespace gemline
