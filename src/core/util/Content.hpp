#pragma once

#include <span>
#include <string_view>

namespace gemline {

using Bytes = std::span<const unsigned char>;

/// A file of the game's data, such as a level, by its path in assets/; empty if there is none.
/// The build generates the definition, so the game runs from any folder.
Bytes contentBytes(std::string_view name);

inline std::string_view contentNamed(std::string_view name) {
    const Bytes bytes = contentBytes(name);
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

} // namespace gemline
