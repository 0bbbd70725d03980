#pragma once

#include "core/grid/board/Board.hpp"

#include <string>
#include <vector>

namespace gemline {

/// A board with a cell for each content of `rows`, which `put(board, cell, content)` places.
/// It takes terrain if the contents have a `floor`.
/// @throws std::logic_error, with a sentence for the user, if the rows make no board.
template <class Content, class Put>
Board boardFromRows(const std::vector<std::vector<Content>>& rows, Put put) {
    std::vector<std::string> blankRows;
    blankRows.reserve(rows.size());
    for (const auto& row : rows) blankRows.emplace_back(row.size(), cleared);
    Board board{Grid(blankRows)};
    if constexpr (requires(Content content) { content.floor; }) board.enableTerrain();
    board.size().forEachCell(
        [&](Cell cell) { put(board, cell, rows.begin()[cell.row].begin()[cell.col]); });
    return board;
}

} // namespace gemline
