#pragma once

#include "core/storage/Storage.hpp"
#include "core/system/Platform.hpp"

#include <chrono>

namespace gemline {

/// The data folder. Several programs may share it, and take turns by a lock.
class FolderStorage final : public Storage {
public:
    /// Nothing is created until there is something to write. An empty path stores nothing.
    /// `patience` is how long to wait for another copy to release the lock.
    explicit FolderStorage(std::filesystem::path folder,
                           std::chrono::milliseconds patience = std::chrono::seconds(2))
        : folder_(std::move(folder)), patience_(patience) {}

    [[nodiscard]] std::vector<DocumentInfo> list(const std::string& prefix) const override;
    [[nodiscard]] std::optional<std::string> read(const std::string& name) const override;
    void write(const std::string& name, std::string_view text) override;
    void rename(const std::string& from, const std::string& to) override;
    void remove(const std::string& name) override;
    [[nodiscard]] std::filesystem::path locationOf(const std::string& name) const override;
    void withLock(Access access, const std::function<void(Sharing)>& action) override;

private:
    void requireFolder() const;
    Sharing take(const platform::FileLock& lock);

    std::filesystem::path folder_;
    std::chrono::milliseconds patience_;
    bool wasContended_ = false;
    bool isSwept_ = false;
};

} // namespace gemline
