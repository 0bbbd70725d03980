#pragma once

#include "core/grid/board/Board.hpp"

namespace gemline {

/// All that is in one cell.
struct LevelCell {
    Tile tile;
    Terrain floor = Terrain::None;
    Fixture fixture{};

    /// Whether its parts can share a cell.
    [[nodiscard]] bool isPossible() const {
        if (tile.special == Special::Prism) return tile == prismTile;
        if (tile.isGap() && (floor != Terrain::None || fixture != Fixture{})) return false;
        return leavesRoomForGem(tile.terrain) || !tile.isGem();
    }

    bool operator==(const LevelCell&) const = default;
};

inline LevelCell cellOf(const Board& board, Cell cell) {
    return {board.at(cell), board.floorAt(cell), board.fixtureAt(cell)};
}

/// A board without terrain takes only the gem.
inline void put(Board& board, Cell cell, const LevelCell& content) {
    board.put(cell, content.tile);
    if (!board.hasTerrain()) return;
    board.setFloor(cell, content.floor);
    board.setFixture(cell, content.fixture);
}

} // namespace gemline
