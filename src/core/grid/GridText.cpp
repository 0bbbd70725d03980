#include "core/grid/GridText.hpp"

#include "core/Text.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace gemline {
namespace {

constexpr std::string_view marks = " +*@#"; // In Special's order.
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
        const std::size_t mark = marks.find(letter, 1);
        if (letter == markOf(Special::Prism)) {
            tiles.push_back({cleared, Special::Prism});
        } else if (letter == cleared || gemLetters.find(letter) != std::string_view::npos) {
            tiles.push_back({letter});
        } else if (mark != std::string_view::npos && !tiles.empty() &&
                   tiles.back().letter != cleared) {
            tiles.back().special = static_cast<Special>(mark);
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

char markOf(Special special) {
    return marks[static_cast<std::size_t>(special)];
}

std::vector<std::string> toRows(const Board& board) {
    std::vector<std::string> rows;
    board.lattice().forEachCell([&](Cell cell) {
        if (cell.col == 0) rows.emplace_back();
        const Tile tile = board.at(cell);
        if (tile.special != Special::Prism) rows.back() += tile.letter;
        if (tile.special != Special::None) rows.back() += markOf(tile.special);
    });
    return rows;
}

Board parseBoard(const std::vector<std::string>& rows) {
    std::vector<Tile> tiles;
    std::vector<std::string> blankRows;
    for (const std::string& row : rows) {
        const std::vector<Tile> rowTiles = parseTiles(row);
        tiles.insert(tiles.end(), rowTiles.begin(), rowTiles.end());
        blankRows.emplace_back(rowTiles.size(), cleared);
    }
    Board board{Grid(blankRows)};
    auto next = tiles.begin();
    board.lattice().forEachCell([&](Cell cell) { board.put(cell, *next++); });
    return board;
}

} // namespace gemline
