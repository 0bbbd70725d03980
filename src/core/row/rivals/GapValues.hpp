#pragma once

#include "core/row/CompactRow.hpp"

#include <array>

namespace gemline {

/// One number for each gap of a row.
using GapValues = std::array<int, rowSlots + 1>;

/// How putting `piece` into each gap would change the score of the row's owner.
GapValues scoreChanges(const CompactRow& row, const Gem& piece, const RowRules& rules);

} // namespace gemline
