#pragma once

#include "core/codes/FriendGame.hpp"
#include "core/storage/Documents.hpp"

#include <set>
#include <string>

namespace gemline {

/// Where the games by code lie: each in a document of its own, such as friend-ID.json, so that none
/// is in the way of any other game. Use it under the lock.
class FriendFiles {
public:
    explicit FriendFiles(Documents& documents) : documents_(&documents) {}

    /// Those that are in the documents with these names.
    [[nodiscard]] FriendGames read(const std::set<std::string>& names) const;
    /// Unless what is stored has gone further. Throws as the Storage does.
    void write(const FriendGame& game) const;
    /// Deletes all but the latest of those that are finished or removed.
    void tidy(const FriendGames& all) const;

private:
    Documents* documents_;
};

} // namespace gemline
