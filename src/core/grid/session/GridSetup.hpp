#pragma once

#include "core/util/Entropy.hpp"

#include "core/grid/session/Modes.hpp"
#include "core/util/Range.hpp"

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
    bool plain = false; ///< Four colours, no specials and no stages, whatever the above say.
    std::optional<Seed> seed{}; ///< Empty for a fresh one or, in Daily, for today's.
    int puzzle = 1;
    int level = 1;      ///< Of the Journey or the Expedition.
    bool combos = true; ///< Off, it gives the game of 1.0.0.

    bool operator==(const GridSetup&) const = default;
};

/// A puzzle and a level bring their own.
GridRules rulesFor(const GridSetup& setup);

} // namespace gemline
