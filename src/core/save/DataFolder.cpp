#include "core/save/DataFolder.hpp"

#include "core/Text.hpp"
#include "core/save/Document.hpp"
#include "core/save/SetAside.hpp"
#include "core/system/Files.hpp"
#include "core/system/Platform.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <system_error>
#include <utility>

namespace gemline {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view lockName = "lock";

fs::path moveOutOfTheWay(const fs::path& damaged) {
    fs::path target = freePath(fs::path(damaged).replace_extension("damaged"),
                               [](const fs::path& /*path*/) { return false; });
    fs::rename(damaged, target);
    return target;
}

/// Empty if the file cannot be read.
std::string textOf(const fs::path& path) {
    try {
        return readTextFile(path);
    } catch (const FileError&) {
        return "";
    }
}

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

/// A newer release's file, or one that cannot be read just now, may be sound. It stays where it
/// will be looked for, and we use another name.
template <class T>
DataFolder::Slot<T> DataFolder::open(std::string_view name, Parser<T> parse) {
    std::optional<T> content;
    const auto isUsable = [&](const fs::path& path) {
        bool wasRead = false;
        try {
            const std::string text = readTextFile(path);
            wasRead = true;
            content = parse(text, path);
        } catch (const NewerFormatError& error) {
            leaveAlone(error);
        } catch (const FileError& error) {
            if (wasRead || error.line() > 0) return keepDamaged(error);
            leaveAlone(error);
        }
        return content.has_value();
    };
    fs::path path = freePath(path_ / name, isUsable);
    return {std::move(path), std::move(content)};
}

template <class T>
std::optional<T> DataFolder::read(std::string_view name, Parser<T> parse) {
    if (path_.empty()) return std::nullopt;
    std::optional<platform::FileLock> lock;
    try {
        lock.emplace(path_ / lockName);
    } catch (const std::system_error&) { // NOLINT(bugprone-empty-catch)
        // A missing or read-only folder has no writer to wait for.
    }
    try {
        return open(name, parse).content;
    } catch (const std::system_error& error) {
        notify(fmt::format("Cannot read {}: {}.", toUtf8(path_), causeOf(error)));
        return std::nullopt;
    }
}

void DataFolder::write(const std::function<void()>& action) {
    try {
        if (path_.empty()) throw std::runtime_error("There is no home folder; use --data-dir");
        fs::create_directories(path_);
        const platform::FileLock lock(path_ / lockName);
        sweepUnfinishedWrites(path_);
        action();
        isFailingToWrite_ = false;
    } catch (const std::exception& error) {
        if (std::exchange(isFailingToWrite_, true)) return;
        const auto* file = dynamic_cast<const FileError*>(&error);
        notices_.push_back(
            fmt::format("Progress is not being saved in \"{}\". {}. You can play on.",
                        toUtf8(file != nullptr ? file->path() : path_), causeOf(error)));
    }
}

std::optional<Session> DataFolder::unfinished(GameKind kind) {
    auto session = read(nameOf(kind), parseSavedGame);
    if (!session || kindOf(*session) != kind || isOver(*session)) return std::nullopt;
    return session;
}

Records DataFolder::records() {
    return read("records", parseRecords).value_or(Records{});
}

Settings DataFolder::settings() {
    return read("settings", parseSettings).value_or(Settings{});
}

void DataFolder::keep(const Session& session) {
    // First, so that a crash in between leaves a game that can be ended again.
    if (isOver(session)) write([&] { record(session); });
    write([&] {
        Written next{identityOf(session), makeRoomFor(session), toSavedGame(session)};
        writeFileAtomically(next.path, next.text);
        lastKept_ = std::move(next);
    });
}

void DataFolder::keep(const Settings& settings) {
    write([&] { writeFileAtomically(open("settings", parseSettings).path, toDocument(settings)); });
}

std::vector<std::string> DataFolder::takeNotices() {
    return std::exchange(notices_, {});
}

/// Reads the file afresh, under the lock, so that another running copy's entries survive.
void DataFolder::record(const Session& finished) {
    const Slot<Records> slot = open("records", parseRecords);
    Records records = slot.content.value_or(Records{});
    records.enter(finished, today());
    if (records != slot.content) writeFileAtomically(slot.path, toDocument(std::move(records)));
}

fs::path DataFolder::makeRoomFor(const Session& session) {
    // Comparing bytes spares replaying a long game after each of its moves.
    if (lastKept_.game == identityOf(session) && textOf(lastKept_.path) == lastKept_.text)
        return lastKept_.path;
    const Slot<Session> slot = open(nameOf(kindOf(session)), parseSavedGame);
    if (slot.content && !isOver(*slot.content) && !supersedes(session, *slot.content)) {
        notify(fmt::format("Your unfinished {} game is set aside as {}. Open it to play on.",
                           titleOf(kindOf(*slot.content)),
                           toUtf8(setAside(*slot.content, setAsidePath()))));
    }
    return slot.path;
}

/// @returns whether the file's name is free now.
bool DataFolder::keepDamaged(const FileError& error) {
    try {
        const fs::path kept = moveOutOfTheWay(error.path());
        notify(fmt::format("{}. It is kept as {}.", describe(error), toUtf8(kept.filename())));
        return true;
    } catch (const std::system_error&) {
        leaveAlone(error);
        return false;
    }
}

void DataFolder::leaveAlone(const FileError& error) {
    notify(fmt::format("{}. It is left as it is.", describe(error)));
}

void DataFolder::notify(const std::string& notice) {
    if (noticesGiven_.insert(notice).second) notices_.push_back(notice);
}

} // namespace gemline
