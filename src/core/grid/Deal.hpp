#pragma once

#include "core/grid/Board.hpp"
#include "core/grid/Wave.hpp"

#include <vector>

namespace gemline {

/// Fills the empty cells, which must be at the tops of their columns, without making a match.
std::vector<PlacedTile> fillWithoutMatches(Board& board, int colours, Random& random);

/// Whether any arrangement of a board this size has a move but no match.
bool hasRoomForMoves(BoardSize size);

/// A full board with no match and, if it has room for one, a move.
Board dealBoard(int height, int width, int colours, Random& random);

/// The gems of a full board in a new order, with no match and a move. Where shuffling finds no
/// such order they take new colours, but keep their specials. The board must have room for moves.
Board shuffled(Board board, int colours, Random& random);

} // namespace gemline
