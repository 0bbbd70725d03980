#include "core/save/folder/DataFolder.hpp"

#include "core/save/folder/RecordFiles.hpp"

#include <utility>

namespace gemline {
namespace {

namespace fs = std::filesystem;

bool stillHolds(const fs::path& path, std::string_view text) {
    try {
        return readTextFile(path) == text;
    } catch (const FileError&) {
        return false;
    }
}

} // namespace

std::vector<StoredGame> DataFolder::unfinished(GameKind kind) {
    upgradeShelf(kind);
    std::vector<StoredGame> games;
    room_.reading([&] { games = shelfOf(kind).unfinished(); });
    return games;
}

std::optional<Session> DataFolder::resume(GameKind kind, std::string_view mode) {
    for (const StoredGame& game : unfinished(kind)) {
        try {
            if (mode.empty() || game.label.mode == mode) return game.replay();
        } catch (const FileError& error) {
            reportDamage(error);
        }
    }
    return std::nullopt;
}

void DataFolder::reportDamage(const FileError& error) {
    room_.reading([&] { room_.keepDamaged(error); });
}

Records DataFolder::records() {
    Records records;
    room_.reading([&] { records = readRecords(room_); });
    return records;
}

Settings DataFolder::settings() {
    Settings settings;
    room_.reading([&] { openSettings(settings); });
    return settings;
}

void DataFolder::save(const Session& session) {
    // First, so that a crash in between leaves a game that can be ended again.
    if (isOver(session)) changeRecords([&](Records& records) { records.enter(session, today()); });
    upgradeShelf(kindOf(session));
    room_.writing([&] { store(session); });
}

void DataFolder::changeRecords(const std::function<void(Records&)>& change) {
    room_.writing([&] { gemline::changeRecords(room_, change); });
}

void DataFolder::changeSettings(const std::function<void(Settings&)>& change) {
    room_.writing([&] {
        Settings settings;
        const fs::path path = openSettings(settings);
        change(settings);
        writeFileAtomically(path, toDocument(settings));
    });
}

Shelf DataFolder::shelfOf(GameKind kind) {
    return {room_, kind, SetAside(setAsidePath())};
}

void DataFolder::upgradeShelf(GameKind kind) {
    if (!upgraded_.insert(kind).second) return;
    bool isOld = false;
    room_.reading([&] { isOld = shelfOf(kind).isAsOfFirstRelease(); });
    if (!isOld || room_.isContended()) return;
    room_.writing([&] { shelfOf(kind).bringBackSetAside(readRecords(room_)); });
}

fs::path DataFolder::openSettings(Settings& settings) {
    return room_.open("settings", [&](const std::string& text, const fs::path& path) {
        settings = parseSettings(text, path);
    });
}

void DataFolder::store(const Session& session) {
    std::string text = toSavedGame(session);
    // The copy that holds the lock may be about to write the game's usual file.
    if (room_.isContended()) {
        lastSaved_.reset();
        const SetAside setAside(setAsidePath());
        const StoredGame game{parseSaveLabel(text, ""), text, {}};
        // A finished game is safe in the records.
        setAside.dropCopiesOf(game.label, game.label.isFinished ? fs::path() : setAside.add(game));
        return;
    }
    // Nearly always the file holds just what the last move wrote, and nothing need be moved.
    const bool goesOn = lastSaved_ && lastSaved_->id == idOf(session) &&
                        stillHolds(lastSaved_->path, lastSaved_->text);
    if (goesOn) writeFileAtomically(lastSaved_->path, text);
    fs::path path = goesOn ? lastSaved_->path
                           : shelfOf(kindOf(session)).put({parseSaveLabel(text, ""), text, {}});
    lastSaved_ = {idOf(session), std::move(path), std::move(text)};
}

} // namespace gemline
