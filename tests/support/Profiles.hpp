#pragma once

#include "core/profile/Profile.hpp"
#include "core/save/GameRecords.hpp"
#include "core/storage/FolderStorage.hpp"
#include "support/MemoryStorage.hpp"
#include "support/Scratch.hpp"

namespace gemline::test {

inline Profile profileIn(const Scratch& folder) {
    return Profile(std::make_unique<FolderStorage>(folder.path()));
}

inline Profile profileOn(MemoryStorage::Disk& disk, Syncing syncing = Syncing::AtOnce) {
    return Profile(std::make_unique<MemoryStorage>(disk), syncing);
}

/// Lets a profile's syncs run until it has no more. With an error, each transaction is rolled back.
inline void settle(Profile& profile, MemoryStorage::Disk& disk, std::error_code error = {}) {
    for (profile.flush(); disk.beginTransaction(); profile.flush()) disk.endTransaction(error);
}

inline void enter(Records& records, const Session& game, Date date = {1}) {
    records.merge(recordsOf(game, date, records));
}

inline std::vector<std::string> titlesOf(const std::vector<Badge>& badges) {
    std::vector<std::string> titles;
    std::ranges::transform(badges, std::back_inserter(titles), &Badge::title);
    return titles;
}

inline std::vector<std::string> badgesIn(const Records& records) {
    return titlesOf(badgesEarned(Standing(records).statistics()));
}

/// The details of all its notices, a line each.
inline std::string noticesOf(Profile& profile) {
    std::string all;
    for (const Notice& notice : profile.takeNotices()) all += notice.detail + '\n';
    return all;
}

} // namespace gemline::test
