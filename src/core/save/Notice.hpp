#pragma once

#include <string>

namespace gemline {

/// Something that the player should know about a file.
struct Notice {
    std::string brief;  ///< A line for the window, with no path.
    std::string detail; ///< With the path and the cause, for a terminal.
};

} // namespace gemline
