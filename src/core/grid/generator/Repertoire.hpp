#pragma once

#include "core/grid/generator/LevelOrder.hpp"
#include "core/grid/generator/Pattern.hpp"

#include <vector>

namespace gemline::generator {

/// A drawing, and the casts in which it meets an order however their dials are set.
struct Motif {
    const Drawing* drawing = nullptr;
    std::vector<Cast> casts; ///< Never empty.
};

/// What one pattern can do for an order.
using Repertoire = std::vector<Motif>;

/// Empty if the pattern cannot meet the order.
Repertoire repertoireOf(const Pattern& pattern, const LevelOrder& order);

} // namespace gemline::generator
