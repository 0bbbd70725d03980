#pragma once

#include "core/grid/rules/LevelFaults.hpp"
#include "core/grid/text/LevelDraft.hpp"

namespace gemline {

/// Refuses a level that reads well but cannot be played, at the place in its draft that is to
/// blame.
/// @throws GridFileError
void requirePlayable(const Level& level, const LevelDraft& draft, const LevelCursor& cursor);

} // namespace gemline
