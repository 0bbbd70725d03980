#pragma once

#include "core/save/Notice.hpp"
#include "core/system/Files.hpp"
#include "core/system/Platform.hpp"

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace gemline {

/// The data folder as files: its lock, what becomes of a file that does not read, and the notices
/// of both. It knows nothing of what the files hold.
class Storeroom {
public:
    /// `patience` is how long to wait for another copy to release the lock.
    Storeroom(std::filesystem::path path, std::chrono::milliseconds patience)
        : path_(std::move(path)), patience_(patience) {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    // These run `action` under the lock, and turn whatever it throws into a notice. If another
    // copy will not let go, they run it without, and isContended() says so.
    void reading(const std::function<void()>& action);
    void writing(const std::function<void()>& action);
    [[nodiscard]] bool isContended() const { return isContended_; }

    /// Calls `read(text, path)` for the document of this name, if there is one that it accepts.
    /// @returns where that document may be written without harm.
    using Reader = std::function<void(const std::string&, const std::filesystem::path&)>;
    std::filesystem::path open(std::string_view name, const Reader& read);

    /// Renames the file that `error` is about. @returns whether its name is free now.
    bool keepDamaged(const FileError& error);

    void notify(Notice notice);
    std::vector<Notice> takeNotices();

private:
    void take(const platform::FileLock& lock);
    void leaveAlone(const FileError& error);

    std::filesystem::path path_;
    std::chrono::milliseconds patience_;
    std::vector<Notice> notices_;
    std::set<std::string> noticesGiven_;
    bool isFailingToWrite_ = false;
    bool isContended_ = false;
};

} // namespace gemline
