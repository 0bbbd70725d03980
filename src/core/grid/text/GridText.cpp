#include "core/grid/text/GridText.hpp"

#include "core/grid/text/BoardRows.hpp"
#include "core/grid/text/LevelText.hpp"
#include "core/grid/text/Symbols.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace gemline {
namespace {

constexpr std::string_view moveSeparators = " \t,";

std::optional<Cell> takeCell(std::string_view& text) {
    const auto row = parseInteger<short>(takeWord(text, moveSeparators));
    const auto col = parseInteger<short>(takeWord(text, moveSeparators));
    if (!row || !col) return std::nullopt;
    return Cell{*row - 1, *col - 1};
}

std::vector<Tile> parseTiles(std::string_view row) {
    std::vector<Tile> tiles;
    for (const char letter : row) {
        const Special special = specialMarked(letter);
        if (special == Special::Prism) {
            tiles.push_back(prismTile);
        } else if (letter == cleared || colourNumberOf(letter)) {
            tiles.push_back({letter});
        } else if (special != Special::None && !tiles.empty() && tiles.back().letter != cleared) {
            tiles.back().special = special;
        } else {
            throw std::invalid_argument(fmt::format("{} is not a row of gems", excerpt(row)));
        }
    }
    return tiles;
}

} // namespace

std::string toString(Swap swap) {
    return fmt::format("{} {} {}", swap.from.row + 1, swap.from.col + 1, nameOf(swap.direction));
}

std::optional<Swap> parseSwap(std::string_view text) {
    const auto from = takeCell(text);
    if (!from) return std::nullopt;
    const std::string word = lowerCase(trimmed(text, moveSeparators));
    for (const Direction direction : allOf<Direction>()) {
        const std::string_view name = nameOf(direction);
        if (word == name || word == name.substr(0, 1)) return Swap{*from, direction};
    }
    const auto to = takeCell(text);
    if (!to || !trimmed(text, moveSeparators).empty()) return std::nullopt;
    return swapBetween(*from, *to);
}

std::vector<std::string> toRows(const Board& board) {
    if (board.hasTerrain()) return toLevelRows(board);
    std::vector<std::string> rows;
    board.size().forEachCell([&](Cell cell) {
        if (cell.col == 0) rows.emplace_back();
        const Tile tile = board.at(cell);
        if (tile.special != Special::Prism) rows.back() += tile.letter;
        if (tile.special != Special::None) rows.back() += markOf(tile.special);
    });
    return rows;
}

Board parseBoard(const std::vector<std::string>& rows) {
    std::vector<std::vector<Tile>> tiles(rows.size());
    std::ranges::transform(rows, tiles.begin(), parseTiles);
    return boardFromRows(tiles, [](Board& board, Cell cell, Tile tile) { board.put(cell, tile); });
}

} // namespace gemline
