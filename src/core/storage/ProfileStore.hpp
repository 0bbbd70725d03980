#pragma once

#include "core/save/Settings.hpp"
#include "core/storage/RecordFiles.hpp"
#include "core/storage/SaveSlots.hpp"

#include <map>
#include <memory>

namespace gemline {

/// What a profile has done since it was last stored.
struct ProfileEdits {
    struct Game {
        std::shared_ptr<const Session> session;
        /// False for a game just opened, which may be an earlier state of the last one, and must
        /// not pass for an undo.
        bool followsLast = false;
    };
    struct DamagedGame {
        GameSummary game;
        FileError error;
    };
    struct SettingsEdit {
        Settings before;
        Settings after;
    };

    std::vector<Game> games;
    std::vector<DamagedGame> damagedGames;
    Records records;
    std::optional<SettingsEdit> settings;

    void add(const Game& game);
    void add(const SettingsEdit& edit);
    [[nodiscard]] bool hasWrites() const {
        return !games.empty() || settings || records != Records{};
    }
};

/// What was found stored that the profile may not know: everything at first, and after that what
/// other copies of the game have written.
struct ProfileNews {
    Records records;
    std::optional<Settings> settings;                       ///< With the edits.
    std::map<GameKind, std::vector<StoredGame>> unfinished; ///< Before the edits.
    std::vector<Notice> notices;
    bool isAllWritten = true;
};

/// A profile's side of its Storage. Nothing here throws, since play must go on whatever the disk
/// does; each trouble becomes a notice, once. One thread at a time may use it.
class ProfileStore {
public:
    explicit ProfileStore(std::unique_ptr<Storage> storage) : documents_(std::move(storage)) {}

    [[nodiscard]] const Storage& storage() const { return documents_.storage(); }

    /// The settings alone, which a window needs before it can open.
    Settings readSettings();
    /// Reads what has changed, and then writes the edits. Those that cannot be written are tried
    /// again each time.
    ProfileNews sync(const ProfileEdits& edits);

private:
    struct Written {
        GameId id;
        std::string name;
        std::string text;
    };

    void read(ProfileNews& news);
    void recover(GameKind kind, Records& records);
    void enterMissed(const StoredGame& game, Date date, Records& records);
    void write();
    void writeRecords();
    void writeGame(const ProfileEdits::Game& game);
    void writeSettings(const ProfileEdits::SettingsEdit& edit);
    void keepDamaged(const ProfileEdits::DamagedGame& damaged);
    std::string openSettings(Settings& settings);

    Documents documents_;
    RecordFiles recordFiles_{documents_};
    ProfileEdits unwritten_;
    std::optional<Written> lastSaved_;
    bool hasRead_ = false;
};

} // namespace gemline
