#pragma once

#include "core/row/CompactRow.hpp"
#include "core/row/GemKinds.hpp"
#include "core/row/Stretch.hpp"

#include <array>

namespace gemline {

struct BlockShape {
    Stretch whole;
    int splitCost = 0; ///< The most that one wedge could take from it.
};

/// The blocks of one colour in one row.
struct ColourShape {
    BlockShape largest;
    BlockShape second;
    Stretch all;
    int nextGain = 0;  ///< The most that an average gem of this colour would score.
    int nextFrees = 0; ///< The slots that it would free by doing so.
    Stretch bridged;   ///< The best two blocks that would join if the one between them went.
};

/// What matters about a row, without the order of its gems.
struct RowShape {
    std::array<ColourShape, gemColours> colours;
    ColourShape mixed; ///< The blocks that hold a wildcard, and so have no one colour.
    int weldGain = 0;  ///< The most that joining two neighbouring blocks would add.
    int freeSlots = 0;
};

RowShape shapeOf(const CompactRow& row, const RowRules& rules);

} // namespace gemline
