#include "core/grid/text/LevelText.hpp"

#include "core/grid/text/BoardRows.hpp"
#include "core/grid/text/NumberText.hpp"
#include "core/grid/text/Symbols.hpp"
#include "core/util/Range.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace gemline {
namespace {

[[noreturn]] void refuseCell(std::string_view word) {
    if (word.size() > 1 && std::ranges::all_of(lowerCase(word), isCellSymbol)) {
        throw std::invalid_argument(
            fmt::format("{} is not a cell: these symbols cannot share one. Put spaces between all "
                        "of a row's cells, or between none",
                        excerpt(word)));
    }
    std::vector<std::string> legend{fmt::format("{} for a gem", rulesOf(Terrain::None).symbol)};
    for (const Terrain terrain : allOf<Terrain>()) {
        if (terrain != Terrain::None) legend.push_back(legendOf(terrain));
    }
    legend.insert(legend.end(), {"[ ] portal", "< > ^ v belt", "% ? spring"});
    throw std::invalid_argument(
        fmt::format("{} is not a cell. Use {}", excerpt(word), joinedChoices(legend)));
}

template <class Value>
bool setOnce(Value& field, Value unset, Value value) {
    return std::exchange(field, value) == unset;
}

bool isAnyGem(char symbol) {
    return symbol == rulesOf(Terrain::None).symbol || symbol == cleared;
}

bool addSymbol(LevelCell& cell, char symbol) {
    if (isAnyGem(symbol)) return true;
    if (colourNumberOf(symbol)) return setOnce(cell.tile.letter, cleared, symbol);
    if (specialMarked(symbol) != Special::None)
        return setOnce(cell.tile.special, Special::None, specialMarked(symbol));
    if (const auto fixture = std::ranges::find(fixtureTable, symbol, &FixtureRules::symbol);
        fixture != fixtureTable.end())
        return setOnce(cell.fixture, Fixture{}, Fixture{fixture->kind, fixture->usualNumber});
    const auto rules = std::ranges::find(terrainTable, symbol, &TerrainRules::symbol);
    if (rules == terrainTable.end()) return false;
    if (rules->layer == Layer::Rider) cell.tile.fuse = usualFuse;
    return setOnce(rules->layer == Layer::Floor ? cell.floor : cell.tile.terrain, Terrain::None,
                   rules->kind);
}

/// @returns false if the symbol, which has just been added, takes no number.
bool addNumber(LevelCell& cell, char symbol, std::string_view digits) {
    const auto numberIn = [&](Range<int> range, std::string_view name) {
        return static_cast<std::uint8_t>(
            wholeNumberIn(digits, range, fmt::format("The number of a {}", name)));
    };
    const FixtureRules& fixture = rulesOf(cell.fixture);
    if (symbol == rulesOf(Terrain::Fuse).symbol) {
        // A lost game's board holds one that has burnt out.
        cell.tile.fuse = digits == "0" ? 0 : numberIn(fuseLengths, nameOf(Terrain::Fuse));
    } else if (symbol == fixture.symbol && fixture.usualNumber > 0) {
        cell.fixture.number = numberIn(fixture.numbers, fixture.name);
    } else {
        return false;
    }
    return true;
}

} // namespace

bool isCellSymbol(char symbol) {
    LevelCell cell;
    return addSymbol(cell, symbol);
}

LevelCell parseLevelCell(std::string_view word) {
    const std::string symbols = lowerCase(word);
    LevelCell cell;
    for (std::string_view rest = symbols; !rest.empty();) {
        const std::string_view part = rest.substr(0, rest.find_first_not_of(decimalDigits, 1));
        rest.remove_prefix(part.size());
        if (!addSymbol(cell, part.front()) ||
            (part.size() > 1 && !addNumber(cell, part.front(), part.substr(1))))
            refuseCell(word);
    }
    if (!cell.isPossible() || std::ranges::count_if(symbols, isAnyGem) > 1) refuseCell(word);
    return cell;
}

std::string toString(const LevelCell& cell) {
    std::string word;
    if (cell.tile.letter != cleared) word += cell.tile.letter;
    if (cell.tile.special != Special::None) word += markOf(cell.tile.special);
    if (cell.tile.terrain != Terrain::None) word += rulesOf(cell.tile.terrain).symbol;
    if (cell.tile.terrain == Terrain::Fuse) word += std::to_string(cell.tile.fuse);
    if (cell.floor != Terrain::None) word += rulesOf(cell.floor).symbol;
    if (cell.fixture != Fixture{} || word.empty()) word += rulesOf(cell.fixture).symbol;
    if (cell.fixture.number > 0) word += std::to_string(cell.fixture.number);
    return word;
}

std::vector<std::string> toLevelRows(const Board& board) {
    const auto wordAt = [&](Cell cell) {
        const std::string word = toString(cellOf(board, cell));
        // Mail quotes a line with the same mark.
        return cell.col == 0 && word == ">" ? '.' + word : word;
    };
    std::size_t widest = 0;
    board.size().forEachCell([&](Cell cell) { widest = std::max(widest, wordAt(cell).size()); });
    std::vector<std::string> rows;
    board.size().forEachCell([&](Cell cell) {
        if (cell.col == 0) rows.emplace_back();
        const bool isLast = cell.col + 1 == board.size().width;
        rows.back() += fmt::format("{:<{}}", wordAt(cell), isLast ? 1 : widest + 1);
    });
    return rows;
}

Board parseLevelRows(const std::vector<std::string>& rows) {
    std::vector<std::vector<LevelCell>> cells;
    for (std::string_view row : rows) {
        cells.emplace_back();
        for (std::string_view word; !(word = takeWord(row)).empty();)
            cells.back().push_back(parseLevelCell(word));
    }
    return boardOfCells(cells);
}

Board boardOfCells(const std::vector<std::vector<LevelCell>>& rows) {
    return boardFromRows(rows, put);
}

} // namespace gemline
