#pragma once

#include "core/grid/board/Board.hpp"
#include "core/grid/board/Colours.hpp"
#include "core/grid/rules/Wave.hpp"

#include <vector>

namespace gemline {

/// Fills the empty cells without making a match.
std::vector<Spawn> fillWithoutMatches(Board& board, Colours colours, Random& random);

/// A level's layout with a gem in each empty cell and each chain: no match and, if a few hundred
/// deals find one, a move.
Board dealOnto(const Board& layout, Colours colours, Random& random);

/// Whether any arrangement of a board this size has a move but no match.
bool hasRoomForMoves(BoardSize size);

/// A full board with no match and, if it has room for one, a move.
Board dealBoard(int height, int width, Colours colours, Random& random);

/// The gems of a full board in a new order, with no match and a move. Where shuffling finds no
/// such order they take new colours, but keep their specials. The board must have room for moves.
/// Terrain stays where it is, and may leave no such order at all; then the board has no move.
Board shuffled(Board board, Colours colours, Random& random);

} // namespace gemline
