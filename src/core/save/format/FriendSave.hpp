#pragma once

#include "core/codes/FriendGame.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace gemline {

std::string toDocument(const FriendGame& game);

/// `path` is only for errors. @throws FileError
FriendGame parseFriendGame(std::string_view text, const std::filesystem::path& path);

} // namespace gemline
