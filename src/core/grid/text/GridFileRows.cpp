#include "core/grid/text/GridFileRows.hpp"

#include <vector>

namespace gemline {
namespace {

/// The cells of a spreadsheet's line, or none if it is not one.
std::vector<std::string_view> cellsOf(std::string_view line) {
    for (const std::string_view delimiter : {",", ";", "\t"}) {
        if (line.find(delimiter) != std::string_view::npos) return split(line, delimiter);
    }
    return {};
}

bool isBlank(std::string_view cell) {
    return trimmed(cell, cellSeparators).empty();
}

bool isBlankOrLabel(std::string_view cell) {
    return isBlank(cell) || parseInteger<int>(trimmed(cell, cellSeparators));
}

} // namespace

bool isColumnNumbers(std::string_view line) {
    const auto first = parseInteger<int>(takeWord(line, cellSeparators));
    if (first != 0 && first != 1) return false;
    int count = 1;
    for (; !trimmed(line, cellSeparators).empty(); ++count) {
        if (parseInteger<int>(takeWord(line, cellSeparators)) != *first + count) return false;
    }
    return count > 2;
}

GridFileRows::GridFileRows(Lines lines) : first_(lines), lines_(lines) {
    isLabelled_ = isColumnNumbers(lines.next().value_or(""));
    if (isLabelled_) first_ = lines_ = lines;
}

std::optional<GridFileRows::Row> GridFileRows::next(std::size_t width) {
    auto line = lines_.next();
    if (!line) return std::nullopt;
    std::string letters(takeWord(*line, cellSeparators));
    if (isLabelled_ && parseInteger<int>(letters)) letters = takeWord(*line, cellSeparators);
    const bool isSpelledOut = letters.size() == 1;
    for (std::string_view rest = *line; isSpelledOut && letters.size() < width; line = rest) {
        const std::string_view letter = takeWord(rest, cellSeparators);
        if (letter.size() != 1) break;
        letters += letter;
    }
    return Row{std::move(letters), !line->empty()};
}

std::optional<std::size_t> GridFileRows::emptyColumn() const {
    const auto cells = cellsOf(lines_.untrimmed());
    const std::size_t before = cellsBeforeBoard();
    for (std::size_t index = before; index < cells.size(); ++index) {
        if (isBlank(cells[index])) return index - before + 1;
        if (trimmed(cells[index], cellSeparators).size() > 1) break; // A row written as one word.
    }
    return std::nullopt;
}

/// A board need not start in a spreadsheet's first column.
std::size_t GridFileRows::cellsBeforeBoard() const {
    std::size_t fewest = std::string_view::npos;
    for (Lines lines = first_; lines.next();) {
        const auto cells = cellsOf(lines.untrimmed());
        const auto start = std::ranges::find_if_not(cells, isBlankOrLabel);
        fewest = std::min(fewest, static_cast<std::size_t>(start - cells.begin()));
    }
    return fewest;
}

} // namespace gemline
