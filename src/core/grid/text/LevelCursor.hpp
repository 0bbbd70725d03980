#pragma once

#include "core/util/Lines.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace gemline {

/// Both count from 1. A column of 0 stands for the whole line.
struct FilePlace {
    int line = 0;
    int column = 0;
};

/// Walks the lines of a level file, and knows the place at which to report a mistake.
class LevelCursor {
public:
    /// The text must outlive it.
    LevelCursor(std::string_view text, std::filesystem::path path);

    /// The next line that holds a setting or cells, without its comment and in plain punctuation.
    /// It lasts until the next call.
    std::optional<std::string_view> nextLine();
    /// Moves to a part of the present line or, for an empty part, to its end.
    void pointAt(std::string_view part);

    /// The present line as the file has it, comment and all.
    [[nodiscard]] std::string_view writtenLine() const { return lines_.untrimmed(); }
    /// Where a part of the present line starts in writtenLine().
    [[nodiscard]] std::size_t writtenOffsetOf(std::string_view part) const;

    [[nodiscard]] FilePlace place() const { return {lines_.number(), column_}; }
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// @throws GridFileError
    [[noreturn]] void refuse(std::string_view reason, FilePlace place) const;

private:
    Lines lines_;
    std::filesystem::path path_;
    int quoteDepth_;
    std::string plain_;
    int column_ = 0;
};

} // namespace gemline
