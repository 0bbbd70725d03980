#pragma once

#include <gemline/Grid.hpp>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace gemline {

/// A grid file as read, with what a program needs to point back into it.
struct GridFile {
    std::filesystem::path path;
    std::vector<std::string> rows;
    std::vector<int> rowLines;
    int headerLine = 0;
    int firstIgnoredLine = 0; ///< Of text past the declared size; 0 if there is none.
};

enum class GridDialect : std::uint8_t {
    Specified, ///< It must have a header, and its errors are the specification's sentences.
    Everyday,  ///< It may lack a header or have been pasted, and an empty cell is named as such.
};

/// Keeps any letter as it is. `path` is only for errors. @throws GridFileError
GridFile parseGridFile(std::string_view text, const std::filesystem::path& path,
                       GridDialect dialect = GridDialect::Specified);

/// Whether a line starts with two numbers.
bool hasGridHeader(std::string_view text);

/// The board in lower case. @throws GridFileError for a letter that is no gem.
Grid gemsIn(const GridFile& file);

/// "path:line: warning: ..." if text was ignored, or else "".
std::string warningAbout(const GridFile& file);

std::string toGridFile(const Grid& grid);

} // namespace gemline
