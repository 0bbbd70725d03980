#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gemline {

inline constexpr std::string_view levelExtension = ".txt";

/// An id that every system takes for a file's name, and tells from all those `taken`. It is `wish`
/// if that is one, and is otherwise made from it: "fire-ice", "fire-ice-2" or just "level".
std::string freeLevelId(std::string_view wish, const std::vector<std::string>& taken);

} // namespace gemline
