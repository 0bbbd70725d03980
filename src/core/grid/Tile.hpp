#pragma once

#include "core/Names.hpp"
#include "core/grid/Letters.hpp"

#include <cstdint>

namespace gemline {

enum class Special : std::uint8_t { None, Flame, Star, Prism, Nova };

constexpr auto namesOf(Special /*tag*/) {
    using enum Special;
    return std::to_array<Named<Special>>(
        {{None, "none"}, {Flame, "flame"}, {Star, "star"}, {Prism, "prism"}, {Nova, "nova"}});
}

/// What stands in a cell.
struct Tile {
    char letter = cleared;
    Special special = Special::None;

    [[nodiscard]] constexpr bool isEmpty() const {
        return letter == cleared && special == Special::None;
    }
    bool operator==(const Tile&) const = default;
};

inline constexpr Tile prismTile{colourless, Special::Prism};

} // namespace gemline
