#include "core/storage/ProfileStore.hpp"

#include "core/save/GameRecords.hpp"

#include <algorithm>
#include <utility>

namespace gemline {
namespace {

bool anyStartsWith(const std::set<std::string>& names, std::string_view start) {
    return std::ranges::any_of(names,
                               [&](const std::string& name) { return name.starts_with(start); });
}

bool stillHolds(const Storage& storage, const std::string& name, std::string_view text) {
    try {
        return storage.read(name) == text;
    } catch (const FileError&) {
        return false;
    }
}

/// A finished game is safe in the records.
void setAside(const StoredGame& game, Storage& storage) {
    const SetAside games(storage);
    games.dropCopiesOf(game.label, game.label.isFinished ? "" : games.add(game));
}

/// The libraries do not agree on how to convert between the two clocks.
Date dateOf(std::filesystem::file_time_type time) {
    const auto age = std::filesystem::file_time_type::clock::now() - time;
    return dateAt(std::chrono::system_clock::now() - std::chrono::floor<std::chrono::seconds>(age));
}

} // namespace

Settings ProfileStore::readSettings() {
    Settings settings;
    // Without the lock, which would make the window wait. A document is never seen half written.
    documents_.tryReading([&] { openSettings(settings); });
    return settings;
}

ProfileNews ProfileStore::sync(const ProfileEdits& edits) {
    ProfileNews news;
    unwrittenRecords_.merge(edits.records);
    const auto exchange = [&](Access access) {
        documents_.withLock(access, [&] {
            documents_.tryReading([&] { read(news); });
            for (const auto& damaged : edits.damagedGames)
                documents_.tryReading([&] { keepDamaged(damaged); });
            if (access == Access::Write) write(edits);
            // What was written just now is no news.
            documents_.tryReading([&] { documents_.takeChangedNames(); });
        });
    };
    const bool hasWork = !edits.games.empty() || edits.settings || unwrittenRecords_ != Records{};
    if (!hasWork || !documents_.tryWriting([&] { exchange(Access::Write); }))
        documents_.tryReading([&] { exchange(Access::Read); });
    if (news.settings && edits.settings)
        news.settings = withChanges(*news.settings, edits.settings->before, edits.settings->after);
    news.notices = documents_.takeNotices();
    return news;
}

void ProfileStore::read(ProfileNews& news) {
    const bool isFirst = !std::exchange(hasRead_, true);
    std::set<std::string> names = documents_.takeChangedNames();
    if (isFirst) names.merge(recordFiles_.namesBackedUp());
    news.records = recordFiles_.read(names);
    if (anyStartsWith(names, "settings")) openSettings(news.settings.emplace());
    for (const GameKind kind : allOf<GameKind>()) {
        if (!anyStartsWith(names, nameOf(kind))) continue;
        if (isFirst) recover(kind, news.records);
        news.unfinished[kind] = SaveSlots(documents_, kind).unfinished();
    }
    if (recordFiles_.isUntidy()) recordFiles_.tidy();
}

/// Mends what an earlier run or release left undone, before a new game can overwrite the evidence.
void ProfileStore::recover(GameKind kind, Records& records) {
    const SaveSlots slots(documents_, kind);
    const std::optional<StoredGame> last = slots.lastPlayed();
    if (!last) return;
    if (last->label.version == 1 && !documents_.isContended())
        documents_.tryWriting([&] { slots.bringBackSetAside(records); });
    if (!last->label.isFinished || records.holdsGame(last->label.id)) return;
    try {
        const Records missed = recordsOf(last->replay(), dateOf(slots.timeOf(*last)), records);
        if (records.merge(missed) == Records::Change::None) return;
        unwrittenRecords_.merge(missed);
    } catch (const FileError& error) {
        documents_.keepDamaged(last->name, error);
        return;
    }
    documents_.tryWriting([&] { writeRecords(); });
}

/// The records go first, so that a crash in between leaves a game that can be ended again.
void ProfileStore::write(const ProfileEdits& edits) {
    bool isAllWritten = documents_.tryWriting([&] { writeRecords(); });
    for (const ProfileEdits::Game& game : edits.games)
        isAllWritten &= documents_.tryWriting([&] { writeGame(game); });
    if (edits.settings)
        isAllWritten &= documents_.tryWriting([&] { writeSettings(*edits.settings); });
    if (isAllWritten) documents_.noteWritesSucceed();
}

void ProfileStore::writeRecords() {
    if (unwrittenRecords_ == Records{}) return;
    recordFiles_.add(unwrittenRecords_);
    unwrittenRecords_ = {};
}

void ProfileStore::writeGame(const ProfileEdits::Game& game) {
    const Session& session = *game.session;
    Storage& storage = documents_.storage();
    if (!game.followsLast || documents_.isContended()) lastSaved_.reset();
    // The copy that holds the lock may be about to write the game's usual document.
    if (documents_.isContended()) return setAside(StoredGame::of(session), storage);
    // Nearly always the document holds just what the last move wrote, and nothing need be moved.
    if (lastSaved_ && lastSaved_->id == idOf(session) &&
        stillHolds(storage, lastSaved_->name, lastSaved_->text)) {
        std::string text = toSavedGame(session);
        storage.write(lastSaved_->name, text);
        lastSaved_->text = std::move(text);
        return;
    }
    StoredGame stored = StoredGame::of(session);
    std::string name = SaveSlots(documents_, kindOf(session)).put(stored);
    lastSaved_ = {idOf(session), std::move(name), std::move(stored.text)};
}

void ProfileStore::writeSettings(const ProfileEdits::SettingsEdit& edit) {
    Settings stored;
    const std::string name = openSettings(stored);
    documents_.storage().write(name, toDocument(withChanges(stored, edit.before, edit.after)));
}

/// It may have moved to another slot since it was listed.
void ProfileStore::keepDamaged(const ProfileEdits::DamagedGame& damaged) {
    for (const StoredGame& game : SaveSlots(documents_, damaged.game.kind).unfinished()) {
        if (game.label.id != damaged.game.id) continue;
        documents_.keepDamaged(game.name,
                               {damaged.error.what(), game.location, damaged.error.line()});
    }
}

std::string ProfileStore::openSettings(Settings& settings) {
    return documents_.open("settings", [&](const std::string& text, const auto& location) {
        settings = parseSettings(text, location);
    });
}

} // namespace gemline
