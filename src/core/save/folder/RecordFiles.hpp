#pragma once

#include "core/save/Records.hpp"
#include "core/save/folder/Storeroom.hpp"

// The records as files: records.json, and any records-N.json beside it, which a release that could
// not read or could not lock that file wrote instead. Call these under the lock.
namespace gemline {

/// All of them, merged.
Records readRecords(Storeroom& room);

/// Reads the files afresh, so that another running copy's entries survive.
void changeRecords(Storeroom& room, const std::function<void(Records&)>& change);

} // namespace gemline
