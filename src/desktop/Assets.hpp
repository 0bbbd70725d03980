#pragma once

#include <span>
#include <string_view>

namespace gemline::desktop {

using Bytes = std::span<const unsigned char>;

/// A picture or font, by its path in assets/; empty if there is none.
/// The build generates the definition, so the game runs from any folder.
Bytes assetNamed(std::string_view name);

} // namespace gemline::desktop
