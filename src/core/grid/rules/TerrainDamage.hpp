#pragma once

#include "core/grid/board/Board.hpp"
#include "core/grid/rules/Wave.hpp"

// What a wave and a move do to terrain. The board must have some.
namespace gemline {

/// Adds to `hits` the blocks beside its first `matched` cells, and each relic at the bottom.
void addTerrainHits(const Board& board, IndexList& hits, int matched);

struct TerrainDamage {
    int hits = 0;
    bool clearedSpreader = false;
};

/// Takes one layer off the terrain of each cell hit. It counts each layer in `gone`, and notes
/// the result in `record`, if given.
TerrainDamage damageTerrain(Board& board, const IndexList& hits, PerTerrain& gone, Wave* record);

/// Lets terrain that spreads take one plain gem beside it. Empty if it cannot.
std::optional<PlacedTile> spread(Board& board, Random& random);

} // namespace gemline
