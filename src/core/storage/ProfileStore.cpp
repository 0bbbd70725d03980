#include "core/storage/ProfileStore.hpp"

#include "core/save/GameRecords.hpp"

#include <algorithm>
#include <map>
#include <set>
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

/// Of the games of a kind that are played while writes fail, only the last is kept.
bool takesThePlaceOf(const ProfileEdits::Game& game, const ProfileEdits::Game& failed) {
    constexpr auto played = ProfileEdits::Arrival::Played;
    if (game.arrival == played && failed.arrival == played)
        return kindOf(*game.session) == kindOf(*failed.session);
    return labelOf(*game.session).hasPassed(labelOf(*failed.session));
}

/// All but the last of each kind. Their endings are among the records, and each would be written
/// again at every retry.
void dropEndedGames(std::vector<ProfileEdits::Game>& games) {
    std::set<GameId> ended;
    std::map<GameKind, GameId> last;
    for (const ProfileEdits::Game& game : games) {
        const GameId id = last[kindOf(*game.session)] = idOf(*game.session);
        ended.erase(id); // Its ending may have been undone.
        if (isOver(*game.session)) ended.insert(id);
    }
    for (const auto& [kind, id] : last) ended.erase(id);
    std::erase_if(
        games, [&](const ProfileEdits::Game& game) { return ended.contains(idOf(*game.session)); });
}

} // namespace

Settings ProfileStore::readSettings() {
    Settings settings;
    // Without the lock, which would make the window wait. A document is never seen half written.
    documents_.tryReading([&] { openSettings(settings); });
    return settings;
}

ProfileNews ProfileStore::sync(const ProfileEdits& edits) {
    recordFiles_.commit();
    unwritten_.add(edits);
    ProfileNews news;
    news.gamesSince = unwritten_.games;
    const auto settingsEdit = unwritten_.settings;
    const auto exchange = [&](Access access) {
        documents_.withLock(access, [&] {
            documents_.tryReading([&] { read(news); });
            for (const auto& damaged : std::exchange(unwritten_.damagedGames, {}))
                documents_.tryReading([&] { keepDamaged(damaged); });
            if (access == Access::Write) write();
            // What was written just now is no news.
            documents_.tryReading([&] { documents_.takeChangedNames(); });
            documents_.tryReading([&] { news.levels = levelFiles_.readIfChanged(); });
        });
    };
    if (!unwritten_.hasWrites() || !documents_.tryWriting([&] { exchange(Access::Write); }))
        documents_.tryReading([&] { exchange(Access::Read); });
    if (news.settings && settingsEdit)
        news.settings = withChanges(*news.settings, settingsEdit->before, settingsEdit->after);
    news.unwrittenLevels = unwritten_.levels;
    news.isAllWritten = !unwritten_.hasWrites();
    news.notices = documents_.takeNotices();
    return news;
}

std::future<ProfileNews> ProfileStore::syncInTransaction(const ProfileEdits& edits) {
    struct Transaction {
        Checkpoint before;
        ProfileNews news{};
        std::promise<ProfileNews> outcome{};
    };
    unwritten_.add(edits);
    const auto transaction = std::make_shared<Transaction>();
    transaction->before = {unwritten_, documents_.knowledge(), hasRead_};
    documents_.storage().transact(
        [transaction, weak = weak_from_this()] {
            if (const auto store = weak.lock()) transaction->news = store->sync({});
        },
        [transaction, weak = weak_from_this()](std::error_code error) {
            if (const auto store = weak.lock(); store && error)
                store->rollBackTo(std::move(transaction->before), error, transaction->news);
            transaction->outcome.set_value(std::move(transaction->news));
        });
    return transaction->outcome.get_future();
}

/// What was read is still true. The notices may tell of lost writes, and come again with the retry.
void ProfileStore::rollBackTo(Checkpoint before, std::error_code cause, ProfileNews& news) {
    unwritten_ = std::move(before.unwritten);
    dropEndedGames(unwritten_.games);
    hasRead_ = before.hasRead;
    lastSaved_.reset();
    recordFiles_.rollBack();
    documents_.rollBackTo(std::move(before.documents));
    documents_.noteWriteFailed(std::system_error(cause));
    news.notices = documents_.takeNotices();
    news.unwrittenLevels = unwritten_.levels;
    news.isAllWritten = !unwritten_.hasWrites();
}

void ProfileStore::read(ProfileNews& news) {
    const bool isFirst = !std::exchange(hasRead_, true);
    std::set<std::string> names = documents_.takeChangedNames();
    if (isFirst) names.merge(recordFiles_.allNames());
    news.records = recordFiles_.read(names);
    if (anyStartsWith(names, "settings")) openSettings(news.settings.emplace());
    for (const GameKind kind : allOf<GameKind>()) {
        if (!anyStartsWith(names, nameOf(kind))) continue;
        if (isFirst) recover(kind, news.records);
        news.unfinished[kind] = SaveSlots(documents_, kind).unfinished();
    }
    news.friendGames = FriendFiles(documents_).read(names);
    if (isFirst) FriendFiles(documents_).tidy(news.friendGames);
    recordFiles_.tidy();
}

/// Mends what an earlier run or release left undone, before a new game can overwrite the evidence.
void ProfileStore::recover(GameKind kind, Records& records) {
    const SaveSlots slots(documents_, kind);
    const std::optional<StoredGame> last = slots.lastPlayed();
    if (!last) return;
    if (last->label.version == 1 && !documents_.isContended())
        documents_.tryWriting([&] { slots.bringBackSetAside(records); });
    if (last->label.isFinished && !records.holdsGame(last->label.id))
        enterMissed(*last, dateAt(slots.timeOf(*last)), records);
    // Before version 3, help was known to the game's save alone.
    for (const StoredGame& game : slots.unfinished()) {
        if (game.label.version < 3 && game.label.isAssisted &&
            !records.helped.contains(game.label.id))
            enterMissed(game, {}, records);
    }
    documents_.tryWriting([&] { writeRecords(); });
}

void ProfileStore::enterMissed(const StoredGame& game, Date date, Records& records) {
    try {
        Records missed = recordsOf(game.replay(), date, records);
        if (game.label.isAssisted) missed.helped.insert(game.label.id);
        if (records.merge(missed) != Records::Change::None) unwritten_.records.merge(missed);
    } catch (const FileError& error) {
        documents_.keepDamaged(game.name, error);
    }
}

/// The records go first, so that a crash in between leaves a game that can be ended again.
void ProfileStore::write() {
    documents_.tryWriting([&] { writeRecords(); });
    for (const ProfileEdits::Game& game : std::exchange(unwritten_.games, {})) {
        std::erase_if(unwritten_.games, [&](const ProfileEdits::Game& failed) {
            return takesThePlaceOf(game, failed);
        });
        if (!documents_.tryWriting([&] { writeGame(game); })) unwritten_.games.push_back(game);
    }
    writeFriendGames();
    writeLevels();
    documents_.tryWriting([&] {
        if (unwritten_.settings) writeSettings(*unwritten_.settings);
        unwritten_.settings.reset();
    });
    if (!unwritten_.hasWrites()) documents_.noteWritesSucceed();
}

void ProfileStore::writeRecords() {
    if (unwritten_.records == Records{}) return;
    recordFiles_.add(unwritten_.records);
    unwritten_.records = {};
}

void ProfileStore::writeGame(const ProfileEdits::Game& game) {
    const Session& session = *game.session;
    Storage& storage = documents_.storage();
    if (!game.followsLast || documents_.isContended()) lastSaved_.reset();
    if (game.arrival == ProfileEdits::Arrival::ImportedAside)
        return setAside(StoredGame::of(session), storage);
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

void ProfileStore::writeFriendGames() {
    for (const FriendGame& game : std::exchange(unwritten_.friendGames, {})) {
        if (!documents_.tryWriting([&] { FriendFiles(documents_).write(game); }))
            unwritten_.friendGames.merge(game);
    }
}

void ProfileStore::writeLevels() {
    for (const LevelEdit& edit : std::exchange(unwritten_.levels, {})) {
        if (!documents_.tryWriting([&] { levelFiles_.write(edit); })) unwritten_.levels.add(edit);
    }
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
