#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace gemline {

/// Which of a line's cells are filled, if commas, semicolons or tabs divide it as a spreadsheet's.
class SheetRow {
public:
    explicit SheetRow(std::string_view line);

    /// The board's column, from 1, of the first empty cell. Empty cells around a board are its
    /// margin, so one at either end counts only where `other`, a row of that board, reaches
    /// further.
    [[nodiscard]] std::optional<std::size_t> emptyColumnBeside(const SheetRow& other) const;

private:
    [[nodiscard]] bool linesUpWith(const SheetRow& other) const;

    std::vector<bool> filled_; ///< Empty for a line that is no spreadsheet's.
    std::size_t first_ = 0;
    std::size_t pastLast_ = 0;
    bool isTabbed_ = false;
};

} // namespace gemline
