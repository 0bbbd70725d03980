#pragma once

#include "core/grid/generator/BoardFeatures.hpp"

#include <string_view>
#include <vector>

namespace gemline::generator {

/// One of the Expedition's first levels, which bring in the features one at a time.
struct OpeningLevel {
    std::string_view pattern;
    BoardFeatures taught{}; ///< One, or none.
    BoardFeatures shown{};  ///< All that a lesson may use: that one, and what it needs for a goal.
    std::string_view lesson{}; ///< Empty if it teaches nothing.
};

/// The lines of assets/patterns/opening.list.
const std::vector<OpeningLevel>& expeditionOpening();

} // namespace gemline::generator
