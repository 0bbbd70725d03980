#include "core/grid/text/LevelRows.hpp"

#include "core/grid/text/GridFileRows.hpp"
#include "core/util/Range.hpp"

#include <fmt/format.h>

namespace gemline {
namespace {

constexpr Range<int> levelSides{3, 16};

std::string_view takeCharacter(std::string_view& text) {
    const std::string_view first = text.substr(0, text.size() - withoutFirstCharacter(text).size());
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

} // namespace

void readLevelRow(std::string_view line, LevelCursor& cursor, LevelDraft& draft) {
    requireRoomAfter(std::ssize(draft.rows), "rows");
    line = trimmed(line, cellSeparators);
    const bool areApart = line.find_first_of(cellSeparators) != std::string_view::npos;
    std::vector<LevelCell>& row = draft.rows.emplace_back();
    std::vector<FilePlace>& places = draft.cellPlaces.emplace_back();
    while (!line.empty()) {
        const std::string_view word =
            areApart ? takeWord(line, cellSeparators) : takeCharacter(line);
        cursor.pointAt(word);
        requireRoomAfter(std::ssize(row), "columns");
        row.push_back(parseLevelCell(word));
        places.push_back(cursor.place());
    }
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
