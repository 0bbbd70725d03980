#pragma once

#include "core/save/Records.hpp"

#include <filesystem>

namespace gemline {

std::string toDocument(Records records);

/// @throws FileError
Records parseRecords(std::string_view text, const std::filesystem::path& path);

} // namespace gemline
