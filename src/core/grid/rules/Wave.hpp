#pragma once

#include "core/grid/board/Cell.hpp"
#include "core/grid/board/Tile.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace gemline {

struct PlacedTile {
    Cell cell;
    Tile tile;
};

struct Portal {
    Cell entrance;
    Cell exit;

    bool operator==(const Portal&) const = default;
};

struct Fall {
    Cell from;
    Cell to;
    std::vector<Portal> portals{}; ///< Those that it passed, in order.
};

/// A step along a belt, or from its last cell back to its first.
struct Shift {
    Cell from;
    Cell to;
};

/// A new gem. Those of one column enter it in the order in which they are listed.
struct Spawn {
    Cell cell;
    Tile tile;
    int column; ///< Where it entered, before any slide round terrain.
    std::vector<Portal> portals{};
};

struct Melt {
    Cell cell;
    Terrain floor; ///< As it was before the hit.
};

/// Two specials that were swapped.
struct Combo {
    Special one;
    Special other;
    Cell centre;

    [[nodiscard]] constexpr bool is(Special first, Special second) const {
        return (one == first && other == second) || (one == second && other == first);
    }
};

/// One step of a turn. Applied in this order, the lists turn the old board into the new.
struct Wave {
    std::vector<PlacedTile> cleared; ///< A special among these went off.
    std::vector<Melt> melted;
    std::vector<PlacedTile> created; ///< The specials that its matches earned.
    std::vector<PlacedTile> changed; ///< Cracked stone, new moss, or gems turned into specials.
    std::vector<PlacedTile> ticked;  ///< Gems whose fuses have grown shorter.
    std::vector<PlacedTile> given;   ///< By springs.
    std::vector<PlacedTile> risen;   ///< Whole rows from below, which push as many off the top.
    std::vector<Shift> shifted;      ///< All at once.
    std::vector<Fall> fallen;        ///< All at once.
    std::vector<Spawn> spawned;
    std::optional<Combo> combo;
    std::int64_t points = 0;
    int number = 0; ///< In its cascade, from 1; 0 if it clears nothing.
    bool isFinale = false;
};

} // namespace gemline
