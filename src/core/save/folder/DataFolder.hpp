#pragma once

#include "core/save/Settings.hpp"
#include "core/save/folder/Shelf.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace gemline {

/// The player's saves, records and settings. Nothing here throws, since play must go on whatever
/// the disk does; each trouble becomes a notice, once. Several programs may share one folder.
class DataFolder {
public:
    /// Nothing is created until there is something to save. An empty path saves nothing.
    explicit DataFolder(std::filesystem::path path,
                        std::chrono::milliseconds lockPatience = std::chrono::seconds(2))
        : room_(std::move(path), lockPatience) {}

    [[nodiscard]] std::filesystem::path setAsidePath() const { return room_.path() / "set-aside"; }

    /// At most one for each mode or rule set, the last played first.
    std::vector<StoredGame> unfinished(GameKind kind);
    /// The unfinished game of the mode with this name, or else of any mode, replayed.
    std::optional<Session> resume(GameKind kind, std::string_view mode = "");
    /// For a game of unfinished() whose replay failed.
    void reportDamage(const FileError& error);

    Records records();
    Settings settings();

    /// Says that the next save() is of a game just opened, which may be an earlier state of the
    /// last one, and must not pass for an undo.
    void beginGame() { lastSaved_.reset(); }
    /// Saves a game, and records it if it is over.
    void save(const Session& session);
    void changeRecords(const std::function<void(Records&)>& change);
    void changeSettings(const std::function<void(Settings&)>& change);

    /// Each is given out once.
    std::vector<Notice> takeNotices() { return room_.takeNotices(); }

private:
    struct Written {
        GameId id;
        std::filesystem::path path;
        std::string text;
    };

    Shelf shelfOf(GameKind kind);
    void upgradeShelf(GameKind kind);
    std::filesystem::path openSettings(Settings& settings);
    void store(const Session& session);

    Storeroom room_;
    std::optional<Written> lastSaved_;
    std::set<GameKind> upgraded_;
};

} // namespace gemline
