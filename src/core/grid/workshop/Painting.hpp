#pragma once

#include "core/grid/board/LevelCell.hpp"

#include <vector>

// Changes to a level's layout. A brush is a LevelCell, whose parts are laid over a cell's own.
namespace gemline {

/// One for every kind of cell. The first has no parts, and wipes a cell back to any gem.
const std::vector<LevelCell>& brushes();

/// Whether two are of one kind, whatever their numbers, their end of a portal or their belt's way.
bool isSameBrush(const LevelCell& one, const LevelCell& other);

/// What cannot share the cell with the brush gives way.
LevelCell paintedOver(LevelCell cell, const LevelCell& brush);

/// The cells that are joined to this one and hold the same.
std::vector<Cell> regionAround(const Board& layout, Cell cell);

/// The missing end of a portal that has one, or else the entrance of a new one. Empty if every
/// number is in use.
std::optional<Fixture> nextPortalEnd(const Board& layout);

/// Rows come and go at the bottom, and columns on the right.
Board resized(const Board& layout, BoardSize size);

} // namespace gemline
