#pragma once

#include "core/grid/generator/BoardFeatures.hpp"
#include "core/grid/generator/Pattern.hpp"

#include <string_view>
#include <vector>

// What assets/patterns holds for the generator to choose from.
namespace gemline::generator {

/// Those that patterns.list names, in its order.
const std::vector<Pattern>& levelPatterns();

/// The pattern that has a cast of this title. @throws std::out_of_range
const Pattern& patternTitled(std::string_view title);

/// Boards with a shape, and nothing on them.
const std::vector<Drawing>& levelOutlines();

/// What sets a world's levels apart.
struct WorldStyle {
    BoardFeatures native; ///< Casts that may bring these are favoured.
    /// Each is the letters of six colours, of which a level takes the first so many.
    std::vector<std::string_view> palettes{};
};

/// From worlds.list. @throws std::invalid_argument if there is no such world.
WorldStyle styleOfWorld(std::string_view world);

} // namespace gemline::generator
