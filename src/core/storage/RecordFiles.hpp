#pragma once

#include "core/storage/BackedUpRecords.hpp"

#include <tuple>
#include <utility>

namespace gemline {

/// The records as documents. Use it under the lock.
///
/// records.json holds the latest entries. Older ones move on to records-1001.json and up, which
/// are never added to, so the cost of an entry does not grow with those before it. Any other
/// records-N.json was written by a copy of the game that could not use records.json.
class RecordFiles {
public:
    explicit RecordFiles(Documents& documents) : documents_(&documents), backedUp_(documents) {}

    /// What those among these names hold, merged.
    Records read(const std::set<std::string>& names);
    /// With those that are gone, but can be restored.
    [[nodiscard]] std::set<std::string> allNames() const;

    /// Writes the entries into records.json or, failing that, beside it. Throws if neither works.
    void add(const Records& entries);
    /// If read() came upon any, takes the entries that lie beside records.json into it, and moves
    /// its older ones out. Nothing is lost if it fails, so it does not say.
    void tidy();

    /// What has been read and written so far stands.
    void commit() { archived_.merge(std::exchange(archivedLately_, {})); }
    /// What has been written since the last commit() is gone.
    void rollBack() { archivedLately_.clear(); }

    /// Tells an entry from any other, and from the same one before more was learnt of it.
    using EntryKey = std::tuple<std::uint64_t, std::int64_t, std::uint64_t, bool, bool>;

private:
    struct Latest {
        std::string name;
        Records records;
        Records ofUnusable{}; ///< From the copy of a records.json that must be left alone.
    };

    Latest openLatest();
    std::optional<Records> readWithoutBackup(const std::string& name);
    void addToLatest(const Records& entries);
    void archive(Records& latest);
    void noteArchived(const Records& archive);

    Documents* documents_;
    BackedUpRecords backedUp_;
    /// Entries come back to records.json if it could not be shortened, or if 1.1.0 has run.
    std::set<EntryKey> archived_;
    std::set<EntryKey> archivedLately_; ///< Since the last commit().
    bool isUntidy_ = false;
};

} // namespace gemline
