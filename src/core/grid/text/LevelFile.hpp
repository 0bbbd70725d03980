#pragma once

#include "core/Range.hpp"
#include "core/grid/rules/Level.hpp"

#include <filesystem>

namespace gemline {

inline constexpr Range<int> levelSides{3, 16};
inline constexpr Range<int> levelMoveLimits{1, 999};

/// Whether the text has a line such as "moves: 20" or "goal: ice", as no grid file does.
bool looksLikeLevel(std::string_view text);

/// `path` gives the name that a level has by default. @throws GridFileError
Level parseLevel(std::string_view text, const std::filesystem::path& path);

std::string toLevelFile(const Level& level);

} // namespace gemline
