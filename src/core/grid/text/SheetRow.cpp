#include "core/grid/text/SheetRow.hpp"

#include "core/grid/text/GridFileRows.hpp"
#include "core/util/Text.hpp"

#include <algorithm>

namespace gemline {
namespace {

std::vector<bool> filledCellsOf(std::string_view line, std::string_view delimiters) {
    std::vector<bool> filled;
    for (std::size_t start = 0, end = 0; start <= line.size(); start = end + 1) {
        end = std::min(line.find_first_of(delimiters, start), line.size());
        filled.push_back(!trimmed(line.substr(start, end - start), cellSeparators).empty());
    }
    return filled;
}

/// Whether the same run of tabs lies between all the cells, as when a person spreads a board out.
bool isEvenlyTabbed(std::string_view cells) {
    std::optional<std::ptrdiff_t> usual;
    while (!takeWord(cells, cellSeparators).empty()) {
        const auto tabs =
            std::ranges::count(cells.substr(0, cells.find_first_not_of(cellSeparators)), '\t');
        if (tabs > 0 && tabs != usual.value_or(tabs)) return false;
        if (tabs > 0) usual = tabs;
    }
    return usual > 1;
}

} // namespace

SheetRow::SheetRow(std::string_view line) {
    const std::string_view cells = trimmed(line, cellSeparators);
    isTabbed_ = cells.find_first_of(",;") == std::string_view::npos;
    if (isTabbed_ && (cells.find('\t') == std::string_view::npos || isEvenlyTabbed(cells))) return;
    filled_ = filledCellsOf(line, isTabbed_ ? "\t" : ",;");
    pastLast_ = filled_.size();
    while (!filled_[first_]) ++first_;
    while (!filled_[pastLast_ - 1]) --pastLast_;
}

/// Tabs also indent, but a spreadsheet gives every line the same number of them.
bool SheetRow::linesUpWith(const SheetRow& other) const {
    if (other.filled_.empty() || isTabbed_ != other.isTabbed_) return false;
    return !isTabbed_ || filled_.size() == other.filled_.size();
}

std::optional<std::size_t> SheetRow::emptyColumnBeside(const SheetRow& other) const {
    const SheetRow& guide = linesUpWith(other) ? other : *this;
    const std::size_t left = std::min(first_, guide.first_);
    const std::size_t right = std::min(std::max(pastLast_, guide.pastLast_), filled_.size());
    for (std::size_t index = left; index < right; ++index) {
        if (!filled_[index]) return index - left + 1;
    }
    return std::nullopt;
}

} // namespace gemline
