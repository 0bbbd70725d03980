#include "core/grid/text/GridText.hpp"

#include "core/Text.hpp"
#include "core/grid/text/LevelText.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace gemline {
namespace {

constexpr auto marks = std::to_array<Entry<Special, char>>({{Special::None, ' '},
                                                            {Special::Flame, '+'},
                                                            {Special::Star, '*'},
                                                            {Special::Prism, '@'},
                                                            {Special::Nova, '#'}});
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
        } else if (letter == cleared || gemLetters.find(letter) != std::string_view::npos) {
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

char markOf(Special special) {
    return lookUp(marks, special);
}

Special specialMarked(char mark) {
    const auto* found = std::ranges::find(marks, mark, &Entry<Special, char>::value);
    return found != marks.end() ? found->key : Special::None;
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
    std::vector<Tile> tiles;
    std::vector<std::string> blankRows;
    for (const std::string& row : rows) {
        const std::vector<Tile> rowTiles = parseTiles(row);
        tiles.insert(tiles.end(), rowTiles.begin(), rowTiles.end());
        blankRows.emplace_back(rowTiles.size(), cleared);
    }
    Board board{Grid(blankRows)};
    auto next = tiles.begin();
    board.size().forEachCell([&](Cell cell) { board.put(cell, *next++); });
    return board;
}

} // namespace gemline
