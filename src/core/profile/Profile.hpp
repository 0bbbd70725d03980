#pragma once

#include "core/levels/LevelShelf.hpp"
#include "core/profile/ParUpgrade.hpp"
#include "core/profile/ProfileImport.hpp"
#include "core/standing/Badges.hpp"
#include "core/standing/Standing.hpp"
#include "core/storage/ProfileStore.hpp"

#include <functional>
#include <future>
#include <memory>

namespace gemline {

/// A game that waits to be played on.
struct UnfinishedGame {
    GameSummary summary;
    /// It may take seconds, owns all that it reads, and throws FileError.
    std::function<Session()> open;
    Date lastPlayed = today();
};

/// When a profile's changes reach its storage.
enum class Syncing : std::uint8_t {
    AtOnce,       ///< Before the call that made them returns.
    InBackground, ///< On another thread, so that only flush() ever waits for the disk.
    /// Through Storage::transact(), with no thread and no waiting, even in flush(). It takes an
    /// update() to learn that one transaction has ended, and to begin the next.
    InTransactions,
};

/// All that belongs to the player: records, standing, settings, unfinished games and levels. It
/// answers from memory, and keeps that in step with a Storage, which other copies of the game may
/// share. Each trouble with that becomes a notice, once, and only rereadLevel() throws for one.
class Profile {
public:
    /// Counts the saves that have been asked for.
    enum class Ticket : std::uint64_t {};

    explicit Profile(std::unique_ptr<Storage> storage, Syncing syncing = Syncing::AtOnce);
    ~Profile();
    Profile(const Profile&) = delete;
    Profile(Profile&&) = delete;
    Profile& operator=(const Profile&) = delete;
    Profile& operator=(Profile&&) = delete;

    /// Until then it holds nothing but the settings.
    [[nodiscard]] bool isLoaded() const { return isLoaded_; }
    /// Whether it is loaded, and has heard the end of every sync that it began.
    [[nodiscard]] bool isInStep() const { return isLoaded_ && !sync_.valid() && !waiting_; }
    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const Records& records() const { return records_; }
    [[nodiscard]] const Standing& standing() const { return standing_; }
    /// Those that this game's ending earned, if it was the last to earn any.
    [[nodiscard]] std::vector<Badge> badgesEarnedBy(GameId game) const;

    /// At most one for each mode or rule set, the last played first.
    [[nodiscard]] const std::vector<UnfinishedGame>& unfinished(GameKind kind) const {
        return unfinished_.at(kind);
    }
    /// Null if the mode with this name has none.
    [[nodiscard]] const UnfinishedGame* unfinished(GameKind kind, std::string_view mode) const;
    /// The unfinished game of the mode with this name, or else of any mode, replayed.
    std::optional<Session> resume(GameKind kind, std::string_view mode = "");
    /// The games by code, which are none of those.
    [[nodiscard]] const FriendGames& friendGames() const { return friendGames_; }
    /// Null unless this game is one of them.
    [[nodiscard]] const FriendGame* friendGame(GameId id) const { return friendGames_.find(id); }
    /// Of a game by code, be it kept yet or not. It is never Removed.
    [[nodiscard]] FriendStatus statusOf(const Duel& game) const;
    /// For an unfinished game that did not open.
    void reportDamage(const GameSummary& game, const FileError& error);
    /// Where the storage's own documents are, for the file chooser.
    [[nodiscard]] std::filesystem::path location() const {
        return store_->storage()->locationOf("");
    }
    /// Lists them, the latest first, or none if that fails. It may run on any thread, and outlive
    /// the profile.
    [[nodiscard]] std::function<std::vector<StoredGame>()> gamesSetAside() const;

    /// The player's own and their friends', the latest changed first. Any call that is not const
    /// may move them.
    [[nodiscard]] const std::vector<KeptLevel>& levels() const { return levels_.all(); }
    /// Null if none has this id.
    [[nodiscard]] const KeptLevel* level(std::string_view id) const { return levels_.find(id); }
    /// Under its own id if that is free, so this also undoes a removal. Or else under one that is
    /// made from that id or, if it has none, from its title. @returns the id.
    std::string addLevel(KeptLevel level);
    /// It does nothing to a level whose file does not read.
    void changeLevel(std::string_view id, Level level);
    void removeLevel(std::string_view id);
    /// It is taken if it beats the one that the level has.
    void offerAuthorsGame(std::string_view id, const AuthorsGame& game);
    /// The level as its file has it now. Empty if it has gone.
    /// @throws FileError unless it can be played.
    std::optional<Level> rereadLevel(std::string id);

    /// For a game that has just been opened or dealt.
    /// @returns a notice if it has had to be marked as assisted, for what the player has seen of
    /// it, or from catchUp().
    std::optional<Notice> begin(Session& game);
    /// Makes a game by code the state that is kept, if that has gone further. Or else an earlier
    /// save, or another copy of the game, would be an undo. @returns a notice if it has had to.
    std::optional<Notice> catchUp(Session& game) const;
    /// Saves a game, and records any help taken in it and, if it is over, its ending. A win on one
    /// of the player's own levels is offered as its author's game.
    Ticket save(Session game);
    /// The same for a game by code, unless the state that is kept has gone further.
    Ticket save(const FriendGame& game);
    /// Whether that save has been written, or has failed with a notice.
    [[nodiscard]] bool isDone(Ticket save) const { return save <= lastDone_; }
    void record(const Records& entries);
    void changeSettings(const std::function<void(Settings&)>& change);

    /// Gathers all that a loaded profile holds now, but for games that are damaged. That may take
    /// seconds, and may run on any thread and outlive the profile.
    [[nodiscard]] std::function<ProfileCopy()> copy() const;
    /// `added` is what importOf() found for a copy() of this profile.
    void import(const ProfileImport& added);
    /// Whether the last sync left nothing to be tried again.
    [[nodiscard]] bool isAllWritten() const { return isAllWritten_; }

    /// Looks for what other copies of the game have stored.
    void refresh();
    /// For each frame. It never waits. @returns whether anything here has changed.
    bool update();
    /// Returns once it is loaded, and all is written, or where it would wait for a transaction.
    void flush();
    /// The same, with a last try at whatever has failed to be written.
    void close();
    std::vector<Notice> takeNotices();

private:
    [[nodiscard]] std::launch policy() const;
    [[nodiscard]] bool hasPlayedFurther(const Session& game) const;
    Ticket askForSave();
    ProfileEdits& edits();
    void startSync();
    bool finishSync();
    bool mergeInMemory(const Records& entries);
    void recordNotingBadges(const Records& entries, GameId game);
    void keepIfAuthorsBest(const GridSession& session);
    void takeAuthorsGame(const KeptLevel& kept, const AuthorsGame& game);
    bool takeInLevels(ProfileNews& news);
    void offerToResume(const ProfileEdits::Game& game);
    void offerGamesNotYetRead(const ProfileNews& news);

    std::shared_ptr<ProfileStore> store_; ///< While a sync is under way, it is that thread's.
    Syncing syncing_;
    Settings settings_;
    Records records_;
    Standing standing_;
    std::map<GameKind, std::vector<UnfinishedGame>> unfinished_{{GameKind::Row, {}},
                                                                {GameKind::Grid, {}}};
    FriendGames friendGames_;
    LevelShelf levels_;
    std::pair<GameId, std::vector<Badge>> newBadges_;
    std::vector<Notice> notices_;
    ParUpgrade parUpgrade_;
    bool isLoaded_ = false;
    bool isAllWritten_ = true;
    bool isSameGame_ = false;

    std::optional<ProfileEdits> waiting_; ///< For the next sync, if one is wanted.
    std::future<ProfileNews> sync_;
    Ticket lastAsked_{};
    Ticket lastStarted_{};
    Ticket lastDone_{};
};

} // namespace gemline
