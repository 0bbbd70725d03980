#pragma once

#include "core/save/Settings.hpp"
#include "core/storage/FriendFiles.hpp"
#include "core/storage/LevelFiles.hpp"
#include "core/storage/ProfileEdits.hpp"
#include "core/storage/RecordFiles.hpp"
#include "core/storage/SaveSlots.hpp"

#include <future>
#include <map>
#include <memory>
#include <system_error>

namespace gemline {

/// What was found stored that the profile may not know: everything at first, and after that what
/// other copies of the game have written.
struct ProfileNews {
    Records records;
    std::optional<Settings> settings;                       ///< With the edits.
    std::map<GameKind, std::vector<StoredGame>> unfinished; ///< Before the edits.
    /// What `unfinished` lacks: the games of these edits, and of earlier ones that had failed.
    std::vector<ProfileEdits::Game> gamesSince;
    FriendGames friendGames; ///< Before the edits.
    /// All of them, after the edits, if any has changed.
    std::optional<std::vector<KeptLevel>> levels;
    LevelEdits unwrittenLevels; ///< What `levels` lacks, since it has failed to be written.
    std::vector<Notice> notices;
    bool isAllWritten = true;
};

/// A profile's side of its Storage. Nothing here throws, since play must go on whatever the disk
/// does; each trouble becomes a notice, once. One thread at a time may use it.
class ProfileStore : public std::enable_shared_from_this<ProfileStore> {
public:
    explicit ProfileStore(std::unique_ptr<Storage> storage) : documents_(std::move(storage)) {}

    /// Any thread may ask, and may list and read in it.
    [[nodiscard]] std::shared_ptr<Storage> storage() const { return documents_.sharedStorage(); }

    /// The settings alone, which a window needs before it can open.
    Settings readSettings();
    /// Reads what has changed, and then writes the edits. Those that cannot be written are tried
    /// again each time.
    ProfileNews sync(const ProfileEdits& edits);
    /// The same in a transaction of the storage, whose end makes the future ready. One at a time,
    /// and only for a store that a shared_ptr owns. If the store goes first, nothing is written.
    std::future<ProfileNews> syncInTransaction(const ProfileEdits& edits);

private:
    struct Written {
        GameId id;
        std::string name;
        std::string text;
    };

    /// How things stood before a transaction.
    struct Checkpoint {
        ProfileEdits unwritten;
        Documents::Knowledge documents;
        bool hasRead;
    };

    void rollBackTo(Checkpoint before, std::error_code cause, ProfileNews& news);
    void read(ProfileNews& news);
    void recover(GameKind kind, Records& records);
    void enterMissed(const StoredGame& game, Date date, Records& records);
    void write();
    void writeRecords();
    void writeGame(const ProfileEdits::Game& game);
    void writeFriendGames();
    void writeLevels();
    void writeSettings(const ProfileEdits::SettingsEdit& edit);
    void keepDamaged(const ProfileEdits::DamagedGame& damaged);
    std::string openSettings(Settings& settings);

    Documents documents_;
    RecordFiles recordFiles_{documents_};
    LevelFiles levelFiles_{documents_.storage()};
    ProfileEdits unwritten_;
    std::optional<Written> lastSaved_;
    bool hasRead_ = false;
};

} // namespace gemline
