#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

namespace gemline {

struct DocumentInfo {
    std::string name;
    std::uintmax_t size = 0;
    std::filesystem::file_time_type modified;

    bool operator==(const DocumentInfo&) const = default;
};

enum class Access : std::uint8_t { Read, Write };

/// Whether another running copy may be writing at the same time.
enum class Sharing : std::uint8_t { Exclusive, Contended };

/// Where a profile is kept: texts with names such as "records.json" or "backup/records.json".
/// Failures throw FileError or std::system_error.
class Storage {
public:
    Storage() = default;
    virtual ~Storage() = default;
    Storage(const Storage&) = delete;
    Storage(Storage&&) = delete;
    Storage& operator=(const Storage&) = delete;
    Storage& operator=(Storage&&) = delete;

    /// Those whose names are `prefix`, which is empty or ends in a slash, and then one more part.
    [[nodiscard]] virtual std::vector<DocumentInfo> list(const std::string& prefix) const = 0;
    /// Empty if there is none.
    [[nodiscard]] virtual std::optional<std::string> read(const std::string& name) const = 0;
    /// Whatever interrupts this, the document is either all old or all new.
    virtual void write(const std::string& name, std::string_view text) = 0;
    virtual void rename(const std::string& from, const std::string& to) = 0;
    virtual void remove(const std::string& name) = 0;

    /// For messages. Any thread may ask.
    [[nodiscard]] virtual std::filesystem::path locationOf(const std::string& name) const = 0;

    /// Runs `action` while other copies of the game keep out, if they can get in at all.
    virtual void withLock(Access /*access*/, const std::function<void(Sharing)>& action) {
        action(Sharing::Exclusive);
    }

    /// Calls `work` and then `done`, once each and on this thread, but perhaps only after it has
    /// returned. `work` has the storage to itself. `done` is told of no error once what `work`
    /// wrote is durable, and of one once all of that has been rolled back. Outside a transaction,
    /// list() and read() give the last state seen.
    // NOLINTNEXTLINE(performance-unnecessary-value-param): an override keeps them for later
    virtual void transact(std::function<void()> work, std::function<void(std::error_code)> done) {
        work();
        done({});
    }
};

} // namespace gemline
