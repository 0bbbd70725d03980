#pragma once

#include "core/grid/board/Cell.hpp"
#include "core/grid/board/Terrain.hpp"
#include "core/util/Range.hpp"

#include <cstdint>
#include <optional>

namespace gemline {

/// A part of the board that nothing clears or moves, and that acts on what stands in its cell.
struct Fixture {
    enum class Kind : std::uint8_t {
        None,
        Entrance, ///< What falls out of its cell comes in at the top of its exit's.
        Exit,
        BeltLeft,
        BeltRight,
        BeltUp,
        BeltDown,
        RelicSpring,
        FuseSpring,
    };

    Kind kind = Kind::None;
    std::uint8_t number = 0; ///< Which portal it is of, or a spring's moves from gift to gift.

    [[nodiscard]] constexpr bool isPortalEnd() const {
        return kind == Kind::Entrance || kind == Kind::Exit;
    }

    bool operator==(const Fixture&) const = default;
};

inline constexpr Range<int> portalNumbers{1, 4};
inline constexpr Range<int> springPeriods{1, 9};

/// All that tells one kind from another.
struct FixtureRules {
    Fixture::Kind kind;
    std::string_view name;
    char symbol; ///< In a level file.
    Range<int> numbers{0, 0};
    std::uint8_t usualNumber = 0;
    std::optional<Direction> carries{};
    Terrain gives = Terrain::None;
};

inline constexpr auto fixtureTable = [] {
    using enum Fixture::Kind;
    return std::to_array<FixtureRules>({
        {None, "none", '.'},
        {Entrance, "portal in", '[', portalNumbers, 1},
        {Exit, "portal out", ']', portalNumbers, 1},
        {.kind = BeltLeft, .name = "belt left", .symbol = '<', .carries = Direction::Left},
        {.kind = BeltRight, .name = "belt right", .symbol = '>', .carries = Direction::Right},
        {.kind = BeltUp, .name = "belt up", .symbol = '^', .carries = Direction::Up},
        {.kind = BeltDown, .name = "belt down", .symbol = 'v', .carries = Direction::Down},
        {RelicSpring, "relic spring", '%', springPeriods, 3, {}, Terrain::Relic},
        {FuseSpring, "fuse spring", '?', springPeriods, 3, {}, Terrain::Fuse},
    });
}();
static_assert(std::ranges::is_sorted(fixtureTable, {}, &FixtureRules::kind));

constexpr const FixtureRules& rulesOf(Fixture fixture) {
    return fixtureTable[static_cast<std::size_t>(fixture.kind)];
}

constexpr Fixture beltTowards(Direction direction) {
    return {rowFor(fixtureTable, std::optional(direction), &FixtureRules::carries).kind};
}

} // namespace gemline
