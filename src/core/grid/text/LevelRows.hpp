#pragma once

#include "core/grid/text/LevelDraft.hpp"

#include <string_view>

// The lines of a level file that draw its board. Both functions throw std::invalid_argument.
namespace gemline {

/// Takes cells apart, or else one symbol a cell. It leaves the cursor at any mistake, or refuses
/// through the cursor where the mistake has a place of its own.
void readLevelRow(std::string_view line, LevelCursor& cursor, LevelDraft& draft);

/// The board of all the rows, if they are enough for one.
Board layoutOf(const LevelDraft& draft);

} // namespace gemline
