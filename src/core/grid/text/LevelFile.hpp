#pragma once

#include "core/grid/rules/Level.hpp"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace gemline {

/// Something that was read, but perhaps not as it was meant.
struct LevelWarning {
    enum class Kind : std::uint8_t { UnknownWorld, DoubtfulStars, HoleReadAsGem };

    int line = 0;
    Kind kind = Kind::UnknownWorld;
    std::string cause; ///< With what to write instead.
};

/// A level file as read.
struct LevelFile {
    std::filesystem::path path;
    Level level;
    std::vector<LevelWarning> warnings;
};

/// Whether the text is meant as a level, however faulty, and not as a grid file.
bool looksLikeLevel(std::string_view text);

/// `path` gives the name that a level has by default. @throws GridFileError
LevelFile parseLevelFile(std::string_view text, const std::filesystem::path& path);
/// parseLevelFile() for a caller with nobody to warn.
Level parseLevel(std::string_view text, const std::filesystem::path& path);

/// The same for a level that is still being drawn, and may have faults or no goal.
Level parseUncheckedLevel(std::string_view text, const std::filesystem::path& path);

/// A line "path:line: warning: ..." for each warning, or else "".
std::string warningAbout(const LevelFile& file);

std::string toLevelFile(const Level& level);

} // namespace gemline
