#pragma once

#include "core/util/Content.hpp"
#include <string_view>

namespace gemline::desktop {

/// A picture, font or piece of music, by its path in assets/; empty if there is none.
/// The build generates the definition, so the game runs from any folder.
Bytes assetNamed(std::string_view name);

} // namespace gemline::desktop
