#include "core/storage/FolderStorage.hpp"

#include "core/levels/LevelIds.hpp"
#include "core/storage/LevelFiles.hpp"
#include "core/system/Files.hpp"
#include "core/util/Text.hpp"

#include <stdexcept>
#include <thread>
#include <utility>

namespace gemline {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view lockName = "lock";

/// Only a crash leaves these; a write in progress would hold the lock that the caller has.
void sweepUnfinishedWrites(const fs::path& folder) {
    std::error_code ignored;
    for (fs::recursive_directory_iterator entry(folder, ignored), end; entry != end;
         entry.increment(ignored)) {
        // --data-dir may name a folder with a great deal below it.
        if (entry.depth() > 0) entry.disable_recursion_pending();
        if (isUnfinishedWrite(entry->path())) fs::remove(entry->path(), ignored);
    }
}

/// Any other file in the folder is the player's, and no document.
std::string_view extensionOfDocumentsUnder(const std::string& prefix) {
    return prefix == LevelFiles::prefix ? levelExtension : ".json";
}

} // namespace

std::vector<DocumentInfo> FolderStorage::list(const std::string& prefix) const {
    std::vector<DocumentInfo> documents;
    if (folder_.empty() || !fs::is_directory(locationOf(prefix))) return documents;
    const fs::path extension = extensionOfDocumentsUnder(prefix);
    for (const fs::directory_entry& entry : fs::directory_iterator(locationOf(prefix))) {
        std::error_code gone;
        if (entry.path().extension() != extension || !entry.is_regular_file(gone)) continue;
        documents.push_back({prefix + toUtf8(entry.path().filename()), entry.file_size(gone),
                             entry.last_write_time(gone)});
    }
    return documents;
}

std::optional<std::string> FolderStorage::read(const std::string& name) const {
    if (folder_.empty() || !fs::exists(locationOf(name))) return std::nullopt;
    return readTextFile(locationOf(name));
}

void FolderStorage::write(const std::string& name, std::string_view text) {
    requireFolder();
    const fs::path path = locationOf(name);
    fs::create_directories(path.parent_path());
    writeFileAtomically(path, text);
}

void FolderStorage::rename(const std::string& from, const std::string& to) {
    platform::replaceFile(locationOf(from), locationOf(to));
}

void FolderStorage::remove(const std::string& name) {
    fs::remove(locationOf(name));
}

fs::path FolderStorage::locationOf(const std::string& name) const {
    return name.empty() ? folder_ : folder_ / pathFromUtf8(name).make_preferred();
}

void FolderStorage::withLock(Access access, const std::function<void(Sharing)>& action) {
    if (access == Access::Write) {
        requireFolder();
        fs::create_directories(folder_);
    }
    std::optional<platform::FileLock> lock;
    Sharing sharing = Sharing::Exclusive;
    try {
        if (!folder_.empty()) sharing = take(lock.emplace(folder_ / lockName));
    } catch (const std::system_error&) {
        // A missing or read-only folder has no writer for a reader to wait for.
        if (access == Access::Write) throw;
    }
    if (access == Access::Write && sharing == Sharing::Exclusive && !std::exchange(isSwept_, true))
        sweepUnfinishedWrites(folder_);
    action(sharing);
}

void FolderStorage::requireFolder() const {
    if (folder_.empty()) throw FileError("There is no home folder; use --data-dir", folder_);
}

/// A copy that has been stopped may hold the lock for days, so it is waited for only once.
Sharing FolderStorage::take(const platform::FileLock& lock) {
    using Clock = std::chrono::steady_clock;
    const auto deadline = Clock::now() + (wasContended_ ? Clock::duration::zero() : patience_);
    wasContended_ = !lock.tryToTake();
    while (wasContended_ && Clock::now() < deadline) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        wasContended_ = !lock.tryToTake();
    }
    return wasContended_ ? Sharing::Contended : Sharing::Exclusive;
}

} // namespace gemline
