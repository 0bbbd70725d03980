#pragma once

#include "core/save/Records.hpp"
#include "core/storage/Documents.hpp"

namespace gemline {

/// The records as documents. Use it under the lock.
///
/// records.json holds the latest entries. Older ones move on to records-1001.json and up, which
/// are never written again, so the cost of an entry does not grow with those before it. Each has a
/// copy in backup/. Any other records-N.json was written by a copy of the game that could not use
/// records.json.
class RecordFiles {
public:
    explicit RecordFiles(Documents& documents) : documents_(&documents) {}

    /// What those among these names hold, merged. One that is damaged or gone is restored.
    Records read(const std::set<std::string>& names);
    /// The names of those that have a backup.
    [[nodiscard]] std::set<std::string> namesBackedUp() const;

    /// Writes the entries into records.json or, failing that, beside it. Throws if neither works.
    void add(const Records& entries);
    /// Whether read() came upon anything that tidy() would move.
    [[nodiscard]] bool isUntidy() const { return isUntidy_; }
    /// Takes what lies beside records.json into it, and its older entries out. Nothing is lost if
    /// it fails, so it does not say.
    void tidy();

private:
    struct Latest {
        std::string name;
        Records records;
    };

    Latest openLatest();
    std::optional<Records> load(const std::string& name);
    Records restore(const std::string& name);
    void backUp(const std::string& name, const std::string& text);
    void write(const std::string& name, const Records& records);
    void addToLatest(const Records& entries);
    void archive(Records& latest);

    Documents* documents_;
    bool isUntidy_ = false;
};

} // namespace gemline
