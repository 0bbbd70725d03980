#pragma once

#include "core/grid/board/Board.hpp"

#include <cstdint>
#include <set>

namespace gemline {

/// What a board does by itself, and a player must be told of.
enum class Mechanic : std::uint8_t { Portal, Belt, Fuse, Spring };

/// A spring that gives fuses counts as both.
inline std::set<Mechanic> mechanicsOn(const Board& board) {
    std::set<Mechanic> found;
    board.size().forEachCell([&](Cell cell) {
        const FixtureRules& fixture = rulesOf(board.fixtureAt(cell));
        if (fixture.kind == Fixture::Kind::Entrance) found.insert(Mechanic::Portal);
        if (fixture.carries) found.insert(Mechanic::Belt);
        if (fixture.gives != Terrain::None) found.insert(Mechanic::Spring);
        if (fixture.gives == Terrain::Fuse || board.at(cell).terrain == Terrain::Fuse)
            found.insert(Mechanic::Fuse);
    });
    return found;
}

} // namespace gemline
