#pragma once

#include "core/grid/generator/BoardFeatures.hpp"
#include "core/util/Entropy.hpp"
#include "core/util/Range.hpp"

#include <optional>
#include <string>

namespace gemline {

/// Below these the hint loses too often, and above them a move limit hardly matters.
inline constexpr Range<int> generatedTargets{30, 90};

/// What the generator is asked for. The seed chooses whatever is left open.
struct LevelOrder {
    Seed seed = 1;
    int targetPercent = 60; ///< How often the casual bot should win.
    std::optional<std::string> world{};
    BoardFeatures allowed = BoardFeatures::all();
    BoardFeatures required{};
    std::optional<std::string> pattern{}; ///< It is used even below its least target.
    /// The drawing to try first, counted round and round those of the pattern that suit the order.
    std::optional<int> drawing{};
};

} // namespace gemline
