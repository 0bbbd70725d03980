#pragma once

#include "core/grid/board/Letters.hpp"
#include "core/grid/board/Terrain.hpp"
#include "core/util/Names.hpp"
#include "core/util/Range.hpp"

#include <cstdint>

namespace gemline {

enum class Special : std::uint8_t { None, Flame, Star, Prism, Nova };

constexpr auto namesOf(Special /*tag*/) {
    using enum Special;
    return std::to_array<Named<Special>>(
        {{None, "none"}, {Flame, "flame"}, {Star, "star"}, {Prism, "prism"}, {Nova, "nova"}});
}

inline constexpr Range<int> fuseLengths{1, 99};
/// Of one that a spring gives, or that a level gives no number.
inline constexpr std::uint8_t usualFuse = 8;

/// What stands in a cell.
struct Tile {
    char letter = cleared;
    Special special = Special::None;
    Terrain terrain = Terrain::None; ///< Any but a floor, which the Board holds apart.
    std::uint8_t fuse = 0;           ///< The moves that are left to clear it in, if it has one.

    [[nodiscard]] constexpr bool isGem() const {
        return letter != cleared || special != Special::None;
    }
    [[nodiscard]] constexpr bool isEmpty() const { return !isGem() && terrain == Terrain::None; }
    /// A gem that nothing holds.
    [[nodiscard]] constexpr bool isFreeGem() const {
        return isGem() && layerOf(terrain) != Layer::OnGem;
    }
    [[nodiscard]] constexpr bool isPlainGem() const {
        return isGem() && terrain == Terrain::None && special == Special::None;
    }
    [[nodiscard]] constexpr bool canMove() const {
        return isFreeGem() || layerOf(terrain) == Layer::Loose;
    }
    [[nodiscard]] constexpr bool canBeHit() const {
        return isGem() || layerOf(terrain) == Layer::Block;
    }
    [[nodiscard]] constexpr bool isGap() const { return layerOf(terrain) == Layer::Void; }
    bool operator==(const Tile&) const = default;
};

/// A number for each special, such as how many were made.
struct PerSpecial {
    int flame = 0;
    int star = 0;
    int prism = 0;
    int nova = 0;

    static constexpr int PerSpecial::* fieldFor(Special special) {
        using Field = int PerSpecial::*;
        constexpr auto fields =
            std::to_array<Entry<Special, Field>>({{Special::Flame, &PerSpecial::flame},
                                                  {Special::Star, &PerSpecial::star},
                                                  {Special::Prism, &PerSpecial::prism},
                                                  {Special::Nova, &PerSpecial::nova}});
        return lookUp(fields, special);
    }
    constexpr int& operator[](Special special) { return this->*fieldFor(special); }
    constexpr int operator[](Special special) const { return this->*fieldFor(special); }
    [[nodiscard]] constexpr int total() const { return flame + star + prism + nova; }
    bool operator==(const PerSpecial&) const = default;
};

inline constexpr std::array everySpecial{Special::Flame, Special::Star, Special::Prism,
                                         Special::Nova};

inline constexpr Tile prismTile{colourless, Special::Prism};

} // namespace gemline
