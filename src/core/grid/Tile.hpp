#pragma once

#include "core/Names.hpp"
#include "core/grid/Lattice.hpp"

#include <cstdint>
#include <string_view>

namespace gemline {

/// A game of N colours uses the first N.
inline constexpr std::string_view gemLetters = "rgbyopw";
static_assert(gemLetters.starts_with(Grid::gems));

constexpr char gemLetter(int colour) {
    return gemLetters[static_cast<std::size_t>(colour)];
}

enum class Special : std::uint8_t { None, Flame, Star, Prism, Nova };

constexpr auto namesOf(Special /*tag*/) {
    return std::to_array<std::string_view>({"none", "flame", "star", "prism", "nova"});
}

/// What stands in a cell. A prism has no colour, so its letter is `cleared` and it never lines up.
struct Tile {
    char letter = cleared;
    Special special = Special::None;

    [[nodiscard]] constexpr bool isEmpty() const {
        return letter == cleared && special == Special::None;
    }
    bool operator==(const Tile&) const = default;
};

} // namespace gemline
