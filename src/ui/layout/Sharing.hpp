#pragma once

#include "ui/layout/Box.hpp"

#include <span>

// How a length is divided among the boxes of a row, or the lines of a column.

namespace gemline::ui {

struct Claim {
    Extent extent;
    float most = std::numeric_limits<float>::max();
    float growth = 0;
};

/// When room is short the widest give way first, so that a sentence wraps before a caption does.
std::vector<float> shareWidth(std::span<const Claim> claims, float total);

/// When room is short each gives way in proportion to what it can spare.
std::vector<float> shareHeight(std::span<const Claim> claims, float total);

} // namespace gemline::ui
