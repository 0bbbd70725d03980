#include "core/grid/rules/TerrainDamage.hpp"

#include "core/grid/rules/Portals.hpp"

namespace gemline {
namespace {

template <class Visit>
void forEachNeighbour(const Board& board, Cell cell, Visit visit) {
    for (const Direction direction : allOf<Direction>()) {
        if (const Cell next = neighbour(cell, direction); board.size().contains(next)) visit(next);
    }
}

bool meltFloor(Board& board, Cell cell, PerTerrain& gone, Wave* record) {
    const Terrain floor = board.floorAt(cell);
    if (floor == Terrain::None) return false;
    ++gone[floor];
    board.setFloor(cell, rulesOf(floor).afterHit);
    if (record != nullptr) record->melted.push_back({cell, floor});
    return true;
}

} // namespace

void addTerrainHits(const Board& board, IndexList& hits, int matched) {
    IndexSet members(hits);
    const auto hit = [&](Cell cell) {
        const int index = board.lattice().indexOf(cell);
        if (members.insert(index)) hits.push_back(index);
    };
    for (int place = 0; place < matched; ++place) {
        if (!board.at(hits[place]).isGem()) continue;
        forEachNeighbour(board, board.lattice().cellAt(hits[place]), [&](Cell cell) {
            if (layerOf(board.at(cell).terrain) == Layer::Block) hit(cell);
        });
    }
    board.size().forEachCell([&](Cell cell) {
        if (layerOf(board.at(cell).terrain) == Layer::Loose && isAtBottom(board, cell)) hit(cell);
    });
}

TerrainDamage damageTerrain(Board& board, const IndexList& hits, PerTerrain& gone, Wave* record) {
    TerrainDamage damage;
    for (const int index : hits) {
        const Cell cell = board.lattice().cellAt(index);
        Tile tile = board.at(index);
        if (tile.isGem() && meltFloor(board, cell, gone, record)) ++damage.hits;
        if (tile.terrain == Terrain::None) continue;
        ++damage.hits;
        damage.clearedSpreader |= rulesOf(tile.terrain).spreads;
        ++gone[tile.terrain];
        tile.terrain = rulesOf(tile.terrain).afterHit;
        tile.fuse = 0;
        board.put(index, tile);
        if (record != nullptr && tile.terrain != Terrain::None)
            record->changed.push_back({cell, tile});
    }
    return damage;
}

std::optional<PlacedTile> spread(Board& board, Random& random) {
    std::vector<PlacedTile> openings;
    board.size().forEachCell([&](Cell cell) {
        const Terrain terrain = board.at(cell).terrain;
        if (!rulesOf(terrain).spreads) return;
        forEachNeighbour(board, cell, [&](Cell next) {
            if (board.at(next).isPlainGem()) openings.push_back({next, {.terrain = terrain}});
        });
    });
    if (openings.empty()) return std::nullopt;
    const PlacedTile growth = openings.begin()[random.below(static_cast<int>(openings.size()))];
    board.put(growth.cell, growth.tile);
    return growth;
}

} // namespace gemline
