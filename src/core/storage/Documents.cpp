#include "core/storage/Documents.hpp"

#include "core/save/format/Document.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace gemline {
namespace {

std::string causeOf(const std::exception& error) {
    const auto* system = dynamic_cast<const std::system_error*>(&error);
    return system != nullptr ? system->code().message() : error.what();
}

Notice lockNotReleased(const std::filesystem::path& folder) {
    return {Notice::Kind::LockNotReleased,
            fmt::format("Another copy of Gemline holds the lock on \"{}\" and is not responding. "
                        "Until it does, games are saved in set-aside. You can play on.",
                        printablePath(folder))};
}

/// A FileError keeps only the system's words for its cause.
Notice::Kind kindOfFailure(const std::exception& error) {
    const auto isCausedBy = [cause = causeOf(error)](std::errc code) {
        return cause.find(std::make_error_code(code).message()) != std::string::npos;
    };
    if (isCausedBy(std::errc::no_space_on_device)) return Notice::Kind::DiskFull;
    if (isCausedBy(std::errc::operation_not_permitted)) return Notice::Kind::StorageRefused;
    return isCausedBy(std::errc::permission_denied) ? Notice::Kind::NoPermission
                                                    : Notice::Kind::NotSaving;
}

Notice notSaving(const std::exception& error, const std::filesystem::path& folder) {
    const auto* file = dynamic_cast<const FileError*>(&error);
    return {kindOfFailure(error),
            fmt::format("Progress is not being saved in \"{}\". {}. You can play on.",
                        printablePath(file != nullptr ? file->path() : folder), causeOf(error))};
}

} // namespace

void Documents::withLock(Access access, const std::function<void()>& action) {
    storage_->withLock(access, [&](Sharing sharing) {
        isContended_ = sharing == Sharing::Contended;
        if (isContended_) notify(lockNotReleased(storage_->locationOf("")));
        action();
    });
}

bool Documents::tryReading(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const std::exception& error) {
        notify({Notice::Kind::NotReading,
                fmt::format("Cannot read {}: {}.", printablePath(storage_->locationOf("")),
                            causeOf(error))});
        return false;
    }
}

bool Documents::tryWriting(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const std::exception& error) {
        noteWriteFailed(error);
        return false;
    }
}

void Documents::noteWriteFailed(const std::exception& error) {
    if (!std::exchange(known_.isFailingToWrite, true))
        notices_.push_back(notSaving(error, storage_->locationOf("")));
}

Documents::State Documents::read(const std::string& name, const Parser& parse) {
    bool wasRead = false;
    try {
        const std::optional<std::string> text = storage_->read(name);
        if (!text) return State::Absent;
        wasRead = true;
        parse(*text, storage_->locationOf(name));
        return State::Sound;
    } catch (const NewerFormatError& error) {
        leaveAlone(error);
    } catch (const FileError& error) {
        const bool isDamaged = wasRead || error.line() > 0;
        if (isDamaged) return keepDamaged(name, error) ? State::Absent : State::Foreign;
        leaveAlone(error);
    }
    return State::Foreign;
}

std::string Documents::open(const std::string& stem, const Parser& parse) {
    return firstName(stem,
                     [&](const std::string& name) { return read(name, parse) != State::Foreign; });
}

bool Documents::keepDamaged(const std::string& name, const FileError& error) {
    try {
        const std::vector<DocumentInfo> taken = storage_->list("");
        const std::string kept =
            firstName(name.substr(0, name.rfind('.')) + ".damaged", [&](const std::string& any) {
                return std::ranges::count(taken, any, &DocumentInfo::name) == 0;
            });
        storage_->rename(name, kept);
        notify({Notice::Kind::DamagedFileKept,
                fmt::format("{}. It is kept as {}.", describe(error), printable(kept))});
        return true;
    } catch (const std::runtime_error&) {
        leaveAlone(error);
        return false;
    }
}

std::set<std::string> Documents::takeChangedNames() {
    std::map<std::string, DocumentInfo> listing;
    std::set<std::string> changed;
    for (const DocumentInfo& document : storage_->list("")) {
        listing[document.name] = document;
        const auto before = known_.listing.extract(document.name);
        if (!before || before.mapped() != document) changed.insert(document.name);
    }
    for (const auto& [name, gone] : known_.listing) changed.insert(name);
    known_.listing = std::move(listing);
    return changed;
}

void Documents::notify(Notice notice) {
    if (known_.noticesGiven.insert(notice.detail).second) notices_.push_back(std::move(notice));
}

std::vector<Notice> Documents::takeNotices() {
    return std::exchange(notices_, {});
}

void Documents::leaveAlone(const FileError& error) {
    notify({Notice::Kind::FileLeftAlone, fmt::format("{}. It is left as it is.", describe(error))});
}

void ignoringFailure(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::runtime_error&) { // NOLINT(bugprone-empty-catch)
    }
}

std::string firstName(const std::string& stem,
                      const std::function<bool(const std::string&)>& suits) {
    for (int number = 1;; ++number) {
        std::string name = number == 1 ? stem + ".json" : fmt::format("{}-{}.json", stem, number);
        if (suits(name)) return name;
    }
}

} // namespace gemline
