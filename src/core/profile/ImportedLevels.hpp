#pragma once

#include "core/levels/LevelEdits.hpp"
#include "core/profile/ProfileFile.hpp"

namespace gemline {

/// The levels that `own` lacks, each under a free id, and better authors' games for those it has.
LevelEdits levelsToImport(const ProfileCopy& incoming, const ProfileCopy& own);

} // namespace gemline
