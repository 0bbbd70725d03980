#pragma once

#include "core/levels/KeptLevel.hpp"
#include "core/levels/LevelEdits.hpp"
#include "core/storage/Storage.hpp"
#include "core/system/Files.hpp"

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gemline {

/// Where the levels lie: each a plain level file, which a text editor may change at any time. Its
/// functions throw as the Storage does.
class LevelFiles {
public:
    static constexpr const char* prefix = "levels/";

    /// Such as "levels/ledge.txt".
    static std::string nameFor(std::string_view id);

    explicit LevelFiles(Storage& storage) : storage_(&storage) {}

    /// All the levels, unless no file has come, gone or changed since the last call.
    std::optional<std::vector<KeptLevel>> readIfChanged();
    /// What someone else has written to that file in the meantime is never lost.
    void write(const LevelEdit& edit);

private:
    struct Known {
        DocumentInfo file;
        KeptLevel level;
    };

    [[nodiscard]] std::map<std::string, DocumentInfo> filesById() const;
    [[nodiscard]] KeptLevel read(const std::string& id, const DocumentInfo& file) const;
    void writeDespite(const std::string& theirs, const LevelEdit& edit);
    void writeDespiteUnread(const FileError& error, const LevelEdit& edit);
    void restore(const std::string& formerId, const std::string& id);
    void writeBeside(const std::string& id, std::string_view text);

    Storage* storage_;
    std::map<std::string, Known> known_; ///< By id, so that only what has changed is read again.
    bool hasWritten_ = false;
};

} // namespace gemline
