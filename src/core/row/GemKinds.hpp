#pragma once

#include "core/util/Names.hpp"

#include <gemline/Gem.hpp>

// The colours and points that a gem can have.
namespace gemline {

constexpr auto namesOf(GemType /*tag*/) {
    using enum GemType;
    return std::to_array<Named<GemType>>({{Green, "green"}, {Blue, "blue"}, {Orange, "orange"}});
}

inline constexpr int gemColours = static_cast<int>(nameTable<GemType>.size());

inline constexpr int pointStep = 5;
inline constexpr int mostPoints = 50;
inline constexpr int averagePoints = mostPoints / 2;
inline constexpr int pointValues = mostPoints / pointStep + 1;

} // namespace gemline
