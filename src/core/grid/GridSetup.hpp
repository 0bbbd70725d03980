#pragma once

#include "core/Entropy.hpp"

#include "core/Range.hpp"
#include "core/grid/Modes.hpp"

#include <cstdint>
#include <optional>

namespace gemline {

inline constexpr Range<int> dealtSides{4, 16};
inline constexpr Range<int> colourCounts{fewestColours, mostColours};

/// What a player chooses before a game of Gem Grid.
struct GridSetup {
    Mode mode = Mode::Classic;
    int height = 8;
    int width = 8;
    int colours = mostColours;
    bool specials = true;
    bool plain = false; ///< Four colours, no specials and no levels, whatever the above say.
    std::optional<Seed> seed{}; ///< Empty for a fresh one or, in Daily, for today's.
    int puzzle = 1;

    bool operator==(const GridSetup&) const = default;
};

/// For any mode but Puzzle, where each puzzle brings its own.
GridRules rulesFor(const GridSetup& setup);

} // namespace gemline
