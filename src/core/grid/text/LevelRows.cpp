#include "core/grid/text/LevelRows.hpp"

#include "core/grid/text/GridFileRows.hpp"
#include "core/grid/text/NumberText.hpp"
#include "core/grid/text/PastedText.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace gemline {
namespace {

/// With the number that follows it, if any.
std::string_view takeSymbol(std::string_view& text) {
    const std::size_t length = text.size() - withoutFirstCharacter(text).size();
    const bool takesNumber = std::string_view("![]%?").find(text.front()) != std::string_view::npos;
    const std::string_view first =
        text.substr(0, takesNumber ? text.find_first_not_of(decimalDigits, length) : length);
    text.remove_prefix(first.size());
    return first;
}

void requireRoomAfter(std::ptrdiff_t count, std::string_view what) {
    if (count < levelSides.most) return;
    throw std::invalid_argument(fmt::format("A level has at most {} {}", levelSides.most, what));
}

void requireLastRowAsLongAsFirst(const LevelDraft& draft) {
    if (draft.rows.back().size() == draft.rows.front().size()) return;
    throw std::invalid_argument(
        fmt::format("This row has {}, but the first has {}. A gap is written {}",
                    counted(std::ssize(draft.rows.back()), "cell"), draft.rows.front().size(),
                    rulesOf(Terrain::Gap).symbol));
}

/// An empty cell would close up, and move the cells to its right.
void requireNoEmptyCell(std::string_view line, const LevelCursor& cursor, LevelDraft& draft) {
    const SheetRow row(line);
    if (!draft.firstSheetRow) draft.firstSheetRow = row;
    const auto refuseAt = [&](std::size_t rowNumber, std::size_t column, int lineNumber) {
        cursor.refuse(fmt::format("The cell at row {}, column {} is empty. Put {} there for a gem, "
                                  "or {} for a gap",
                                  rowNumber, column, rulesOf(Terrain::None).symbol,
                                  rulesOf(Terrain::Gap).symbol),
                      {lineNumber});
    };
    if (const auto column = row.emptyColumnBeside(*draft.firstSheetRow))
        refuseAt(draft.rows.size(), *column, cursor.place().line);
    if (const auto column = draft.firstSheetRow->emptyColumnBeside(row))
        refuseAt(1, *column, draft.cellPlaces.front().front().line);
}

/// Every row could lose a cell in the same way, and then no length would tell.
void requireNoLongDash(std::string_view symbol, const LevelCursor& cursor) {
    if (symbol != "-" ||
        !startsWithLongDash(cursor.writtenLine().substr(cursor.writtenOffsetOf(symbol)))) {
        return;
    }
    throw std::invalid_argument(
        "This long dash may stand for one gap or for two. Type - for each, or put spaces between "
        "the cells");
}

/// A grid file's empty cell fills with a gem, and so does this; but it looks like a wall.
void warnOfGridFileHole(std::string_view word, const LevelCursor& cursor, LevelDraft& draft) {
    constexpr auto kind = LevelWarning::Kind::HoleReadAsGem;
    if (lowerCase(word).find(cleared) == std::string::npos ||
        std::ranges::count(draft.warnings, kind, &LevelWarning::kind) > 0) {
        return;
    }
    draft.warnings.push_back(
        {cursor.place().line, kind,
         fmt::format("{} is read as a gem. Use {} for a gem, {} for a gap or {} for stone", cleared,
                     rulesOf(Terrain::None).symbol, rulesOf(Terrain::Gap).symbol,
                     rulesOf(Terrain::Stone).symbol)});
}

} // namespace

void readLevelRow(std::string_view line, LevelCursor& cursor, LevelDraft& draft) {
    requireRoomAfter(std::ssize(draft.rows), "rows");
    std::string_view rest = trimmed(line, cellSeparators);
    const bool areApart = rest.find_first_of(cellSeparators) != std::string_view::npos;
    std::vector<LevelCell>& row = draft.rows.emplace_back();
    std::vector<FilePlace>& places = draft.cellPlaces.emplace_back();
    while (!rest.empty()) {
        const std::string_view word = areApart ? takeWord(rest, cellSeparators) : takeSymbol(rest);
        cursor.pointAt(word);
        requireRoomAfter(std::ssize(row), "columns");
        if (!areApart) requireNoLongDash(word, cursor);
        row.push_back(parseLevelCell(word));
        places.push_back(cursor.place());
        warnOfGridFileHole(word, cursor, draft);
    }
    requireNoEmptyCell(line, cursor, draft);
    requireLastRowAsLongAsFirst(draft);
}

Board layoutOf(const LevelDraft& draft) {
    const auto& rows = draft.rows;
    if (std::ssize(rows) >= levelSides.least && std::ssize(rows.front()) >= levelSides.least)
        return boardOfCells(rows);
    throw std::invalid_argument(
        fmt::format("The level needs a board of at least {0} rows of {0} cells", levelSides.least));
}

} // namespace gemline
