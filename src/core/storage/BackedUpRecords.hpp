#pragma once

#include "core/save/Records.hpp"
#include "core/storage/Documents.hpp"

namespace gemline {

/// Documents of records, each with its last good copy in backup/. Use it under the lock.
class BackedUpRecords {
public:
    explicit BackedUpRecords(Documents& documents) : documents_(&documents) {}

    struct Loaded {
        Records records;
        bool mayBeWritten = true;
    };
    /// Whatever the document has lost of its copy is restored, with a notice.
    Loaded load(const std::string& name);
    /// Throws if the document itself cannot be written.
    void write(const std::string& name, const Records& records);
    /// Of the documents that have a copy.
    [[nodiscard]] std::set<std::string> names() const;

private:
    bool restore(const std::string& name, const std::string& copy, Records& records);

    Documents* documents_;
};

} // namespace gemline
