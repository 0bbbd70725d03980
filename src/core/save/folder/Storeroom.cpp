#include "core/save/folder/Storeroom.hpp"

#include "core/save/format/Document.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <system_error>
#include <thread>
#include <utility>

namespace gemline {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view lockName = "lock";

/// Only a crash leaves these; a write in progress would hold the lock that the caller has.
void sweepUnfinishedWrites(const fs::path& folder) {
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        if (isUnfinishedWrite(entry.path())) fs::remove(entry.path());
    }
}

std::string causeOf(const std::exception& error) {
    const auto* system = dynamic_cast<const std::system_error*>(&error);
    return system != nullptr ? system->code().message() : error.what();
}

} // namespace

void Storeroom::reading(const std::function<void()>& action) {
    if (path_.empty()) return;
    std::optional<platform::FileLock> lock;
    try {
        take(lock.emplace(path_ / lockName));
    } catch (const std::system_error&) { // NOLINT(bugprone-empty-catch)
        // A missing or read-only folder has no writer to wait for.
    }
    try {
        action();
    } catch (const std::exception& error) {
        notify({"Your saved games cannot be read.",
                fmt::format("Cannot read {}: {}.", printablePath(path_), causeOf(error))});
    }
}

void Storeroom::writing(const std::function<void()>& action) {
    try {
        if (path_.empty()) throw std::runtime_error("There is no home folder; use --data-dir");
        fs::create_directories(path_);
        const platform::FileLock lock(path_ / lockName);
        take(lock);
        if (!isContended_) sweepUnfinishedWrites(path_);
        action();
        isFailingToWrite_ = false;
    } catch (const std::exception& error) {
        if (std::exchange(isFailingToWrite_, true)) return;
        const auto* file = dynamic_cast<const FileError*>(&error);
        notices_.push_back(
            {fmt::format("Progress is not being saved. {}.", causeOf(error)),
             fmt::format("Progress is not being saved in \"{}\". {}. You can play on.",
                         printablePath(file != nullptr ? file->path() : path_), causeOf(error))});
    }
}

/// A newer release's file, or one that cannot be read just now, may be sound. It stays where it
/// will be looked for, and we use another name.
fs::path Storeroom::open(std::string_view name, const Reader& read) {
    return freePath(path_ / name, [&](const fs::path& path) {
        bool wasRead = false;
        try {
            const std::string text = readTextFile(path);
            wasRead = true;
            read(text, path);
            return true;
        } catch (const NewerFormatError& error) {
            leaveAlone(error);
        } catch (const FileError& error) {
            if (wasRead || error.line() > 0) return keepDamaged(error);
            leaveAlone(error);
        }
        return false;
    });
}

bool Storeroom::keepDamaged(const FileError& error) {
    try {
        const fs::path kept = freePath(fs::path(error.path()).replace_extension("damaged"),
                                       [](const fs::path& /*path*/) { return false; });
        platform::replaceFile(error.path(), kept);
        notify({"A saved file was damaged. A copy of it is kept.",
                fmt::format("{}. It is kept as {}.", describe(error),
                            printablePath(kept.filename()))});
        return true;
    } catch (const std::system_error&) {
        leaveAlone(error);
        return false;
    }
}

void Storeroom::notify(Notice notice) {
    if (noticesGiven_.insert(notice.detail).second) notices_.push_back(std::move(notice));
}

std::vector<Notice> Storeroom::takeNotices() {
    return std::exchange(notices_, {});
}

/// A copy that has been stopped may hold the lock for days, so it is waited for only once.
void Storeroom::take(const platform::FileLock& lock) {
    using Clock = std::chrono::steady_clock;
    const auto deadline = Clock::now() + (isContended_ ? Clock::duration::zero() : patience_);
    isContended_ = !lock.tryToTake();
    while (isContended_ && Clock::now() < deadline) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        isContended_ = !lock.tryToTake();
    }
    if (!isContended_) return;
    notify({"Another Gemline is not responding. Your game is saved under Open.",
            fmt::format("Another copy of Gemline holds the lock on \"{}\" and is not responding. "
                        "Until it does, games are saved in set-aside. You can play on.",
                        printablePath(path_))});
}

void Storeroom::leaveAlone(const FileError& error) {
    notify({"A saved file cannot be read by this Gemline, and is left as it is.",
            fmt::format("{}. It is left as it is.", describe(error))});
}

} // namespace gemline
