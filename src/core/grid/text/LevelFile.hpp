#pragma once

#include "core/grid/rules/Level.hpp"

#include <filesystem>

namespace gemline {

/// Whether the text has a line such as "moves: 20" or "goal: ice", as no grid file does.
bool looksLikeLevel(std::string_view text);

/// `path` gives the name that a level has by default. @throws GridFileError
Level parseLevel(std::string_view text, const std::filesystem::path& path);

std::string toLevelFile(const Level& level);

} // namespace gemline
