#pragma once

#include "core/save/Notice.hpp"

#include <string>

namespace gemline {

/// A line for the window, with no path.
std::string briefOf(Notice::Kind kind);

} // namespace gemline
