#pragma once

#include "core/profile/ProfileFile.hpp"
#include "core/storage/ProfileEdits.hpp"

#include <vector>

namespace gemline {

/// The unfinished games that `own` lacks, each with its place, in the order to store them.
std::vector<ProfileEdits::Game> gamesToImport(const ProfileCopy& incoming, const ProfileCopy& own);

/// The games by code that `own` lacks, or has an earlier state of.
FriendGames friendGamesToImport(const ProfileCopy& incoming, const ProfileCopy& own);

} // namespace gemline
