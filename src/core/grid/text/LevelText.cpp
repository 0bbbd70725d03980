#include "core/grid/text/LevelText.hpp"

#include "core/grid/text/BoardRows.hpp"
#include "core/grid/text/NumberText.hpp"
#include "core/grid/text/Symbols.hpp"
#include "core/util/Range.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

namespace gemline {
namespace {

using Subject = decltype(Goal::subject);

constexpr Range<int> goalAmounts{1, 10'000'000};

std::optional<Subject> subjectNamed(std::string_view word) {
    if (word == "score" || word == "point") return Goal::Points{};
    for (const auto& [letter, name] : colourNames) {
        if (word == name) return Goal::Colour{letter};
    }
    if (const auto special = fromName<Special>(word); special && special != Special::None)
        return *special;
    const Terrain terrain = fromName<Terrain>(word).value_or(Terrain::None);
    if (!isObstacle(terrain)) return std::nullopt;
    return terrain;
}

[[noreturn]] void refuseGoal(std::string_view text) {
    std::vector<std::string> families;
    for (const Terrain terrain : allOf<Terrain>()) {
        if (isObstacle(terrain) && familyOf(terrain) == terrain)
            families.emplace_back(nameOf(terrain));
    }
    throw std::invalid_argument(fmt::format(
        "{} is not a goal. Use {} alone, or a colour, a special or score with a number, "
        "and one goal a line",
        excerpt(text), joinedChoices(families)));
}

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
    const auto rules = std::ranges::find(terrainTable, symbol, &TerrainRules::symbol);
    if (rules == terrainTable.end()) return false;
    return setOnce(rules->layer == Layer::Floor ? cell.floor : cell.tile.terrain, Terrain::None,
                   rules->kind);
}

bool isPossible(const LevelCell& cell) {
    if (cell.tile.special == Special::Prism) return cell.tile == prismTile;
    if (cell.tile.isGap() && cell.floor != Terrain::None) return false;
    return leavesRoomForGem(cell.tile.terrain) || !cell.tile.isGem();
}

std::optional<Subject> subjectOrPluralNamed(std::string_view word) {
    const auto named = subjectNamed(word);
    return !named && word.ends_with('s') ? subjectNamed(word.substr(0, word.size() - 1)) : named;
}

/// Empty unless the words name just one.
std::optional<Subject> subjectIn(std::string_view words) {
    std::optional<Subject> subject;
    for (std::string_view word; !(word = takeWord(words, " \t,;:=\"")).empty();) {
        if (word == "gems") continue;
        if (subject) return std::nullopt;
        subject = subjectOrPluralNamed(word);
        if (!subject) return std::nullopt;
    }
    return subject;
}

/// Removes all from the first digit to the last, since a number may hold spaces and commas.
std::string takeNumber(std::string& text) {
    std::size_t first = text.find_first_of(decimalDigits);
    if (first == std::string::npos) return "";
    if (first > 0 && text[first - 1] == '-') --first;
    std::string number = text.substr(first, text.find_last_of(decimalDigits) + 1 - first);
    text.replace(first, number.size(), 1, ' ');
    return number;
}

} // namespace

std::string toString(const Goal& goal) {
    const auto counting = [&](std::string_view name) {
        return fmt::format("{} {}", name, goal.amount);
    };
    return goal.visit(
        [&](Goal::Points /*tag*/) { return counting("score"); },
        [&](Goal::Colour colour) { return counting(lookUp(colourNames, colour.letter)); },
        [&](Special special) { return counting(nameOf(special)); },
        [](Terrain terrain) { return std::string(nameOf(terrain)); });
}

Goal parseGoal(std::string_view text) {
    std::string words = lowerCase(text);
    const std::string number = takeNumber(words);
    const auto subject = subjectIn(words);
    const bool holdsWords =
        std::ranges::any_of(number, [](char symbol) { return symbol >= 'a' && symbol <= 'z'; });
    if (!subject || holdsWords || std::holds_alternative<Terrain>(*subject) != number.empty())
        refuseGoal(text);
    return {*subject, number.empty() ? 0 : wholeNumberIn(number, goalAmounts, "A goal's number")};
}

bool isCellSymbol(char symbol) {
    LevelCell cell;
    return addSymbol(cell, symbol);
}

LevelCell parseLevelCell(std::string_view word) {
    const std::string symbols = lowerCase(word);
    LevelCell cell;
    const bool reads =
        std::ranges::all_of(symbols, [&](char symbol) { return addSymbol(cell, symbol); });
    if (!reads || !isPossible(cell) || std::ranges::count_if(symbols, isAnyGem) > 1)
        refuseCell(word);
    return cell;
}

std::string toString(const LevelCell& cell) {
    std::string word;
    if (cell.tile.letter != cleared) word += cell.tile.letter;
    if (cell.tile.special != Special::None) word += markOf(cell.tile.special);
    if (cell.tile.terrain != Terrain::None) word += rulesOf(cell.tile.terrain).symbol;
    if (cell.floor != Terrain::None || word.empty()) word += rulesOf(cell.floor).symbol;
    return word;
}

std::vector<std::string> toLevelRows(const Board& board) {
    const auto wordAt = [&](Cell cell) {
        return toString(LevelCell{board.at(cell), board.floorAt(cell)});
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
    return boardFromRows(rows, [](Board& board, Cell cell, const LevelCell& content) {
        board.put(cell, content.tile);
        board.setFloor(cell, content.floor);
    });
}

} // namespace gemline
