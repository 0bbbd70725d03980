#pragma once

#include "core/grid/Cell.hpp"
#include "core/grid/Tile.hpp"

#include <cstdint>
#include <vector>

namespace gemline {

struct PlacedTile {
    Cell cell;
    Tile tile;
};

struct Fall {
    Cell from;
    Cell to;
};

/// One step of a cascade. Applied in this order, the lists turn the old board into the new.
struct Wave {
    std::vector<PlacedTile> cleared; ///< A special among these went off.
    std::vector<PlacedTile> created;
    std::vector<Fall> fallen;
    std::vector<PlacedTile> spawned;
    std::int64_t points = 0;
};

} // namespace gemline
