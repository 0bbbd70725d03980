#include "core/save/DataFolder.hpp"

#include "core/Text.hpp"
#include "core/save/Document.hpp"
#include "core/system/Platform.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <system_error>
#include <utility>

namespace gemline {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view lockName = "lock";

/// The first of "stem.json", "stem-2.json", ... that does not exist or is `reusable`.
fs::path freePath(const fs::path& stem, const std::function<bool(const fs::path&)>& reusable) {
    for (int number = 1;; ++number) {
        fs::path path = stem;
        path += number == 1 ? ".json" : fmt::format("-{}.json", number);
        if (!fs::exists(fs::symlink_status(path)) || reusable(path)) return path;
    }
}

fs::path moveOutOfTheWay(const fs::path& damaged) {
    fs::path target = freePath(fs::path(damaged).replace_extension("damaged"),
                               [](const fs::path& /*path*/) { return false; });
    fs::rename(damaged, target);
    return target;
}

/// Whether `newer` holds every move of `older`, so that replacing it loses nothing.
bool supersedes(const Session& newer, const Session& older) {
    const auto holdsAllOf = [&]<class Game>(const Game& old) {
        const auto& moves = old.history.moves();
        const Game* game = std::get_if<Game>(&newer);
        return moves.empty() ||
               (game != nullptr && game->id == old.id &&
                std::ranges::mismatch(moves, game->history.moves()).in1 == moves.end());
    };
    return std::visit(holdsAllOf, older);
}

std::pair<GameKind, GameId> identityOf(const Session& session) {
    return {kindOf(session), std::visit([](const auto& game) { return game.id; }, session)};
}

/// Empty if the file cannot be read.
std::string textOf(const fs::path& path) {
    try {
        return readTextFile(path);
    } catch (const FileError&) {
        return "";
    }
}

bool isSupersededBy(const Session& session, const fs::path& path) {
    try {
        return supersedes(session, parseSavedGame(readTextFile(path), path));
    } catch (const FileError&) {
        return false;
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

/// A newer release's file stays where that release will look for it, and we use another name.
template <class T>
DataFolder::Slot<T> DataFolder::open(std::string_view name, Parser<T> parse) {
    std::optional<T> content;
    const auto isUsable = [&](const fs::path& path) {
        try {
            content = parse(readTextFile(path), path);
        } catch (const NewerFormatError& error) {
            notify(fmt::format("{}. It is left as it is.", describe(error)));
            return false;
        } catch (const FileError& error) {
            return keepDamaged(error);
        }
        return true;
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
    } catch (const std::exception& error) {
        if (std::exchange(hasFailedToWrite_, true)) return;
        notify(fmt::format("Progress is not being saved in \"{}\". {}. You can play on.",
                           toUtf8(path_), causeOf(error)));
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
    write([&] {
        // First, so that a crash in between leaves a game that can be ended again.
        if (isOver(session)) record(session);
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
        setAside(*slot.content);
    }
    return slot.path;
}

void DataFolder::setAside(const Session& session) {
    constexpr GameId fourDigits = 10'000;
    const auto [kind, id] = identityOf(session);
    const std::string name =
        fmt::format("{}-{}-{:04}", nameOf(kind), today().toString(), id % fourDigits);
    fs::create_directories(setAsidePath());
    const fs::path path = freePath(
        setAsidePath() / name, [&](const fs::path& old) { return isSupersededBy(session, old); });
    writeFileAtomically(path, toSavedGame(session));
    notify(fmt::format("Your unfinished {} game is set aside as {}. Open it to play on.",
                       titleOf(kind), toUtf8(path)));
}

/// @returns whether the file's name is free now.
bool DataFolder::keepDamaged(const FileError& error) {
    try {
        const fs::path kept = moveOutOfTheWay(error.path());
        notify(fmt::format("{}. It is kept as {}.", describe(error), toUtf8(kept.filename())));
        return true;
    } catch (const std::system_error&) {
        notify(fmt::format("{}. It is left as it is.", describe(error)));
        return false;
    }
}

void DataFolder::notify(const std::string& notice) {
    if (noticesGiven_.insert(notice).second) notices_.push_back(notice);
}

} // namespace gemline
