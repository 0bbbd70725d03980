#pragma once

#include "core/util/Lines.hpp"

#include <optional>
#include <string>

namespace gemline {

/// What stands between a grid file's cells. Spreadsheets may put quotes round every one.
inline constexpr std::string_view cellSeparators = " \t,;\"";

/// Whether a line reads "1 2 3 4" or "0 1 2 3". Two numbers are a header.
bool isColumnNumbers(std::string_view line);

/// Reads the rows of a grid file, past any numbers that label its columns and rows.
class GridFileRows {
public:
    struct Row {
        std::string letters;
        bool textFollows = false;
    };

    explicit GridFileRows(Lines lines);

    /// One word, or up to `width` single letters apart. Empty at the end of the file.
    std::optional<Row> next(std::size_t width);

    [[nodiscard]] int lineNumber() const { return lines_.number(); }
    /// The column, from 1, of the first empty cell of the row last read, if it is a spreadsheet's.
    [[nodiscard]] std::optional<std::size_t> emptyColumn() const;

private:
    [[nodiscard]] std::size_t cellsBeforeBoard() const;

    Lines first_;
    Lines lines_;
    bool isLabelled_ = false;
};

} // namespace gemline
