#pragma once

#include "core/save/Records.hpp"
#include "core/save/SavedGame.hpp"
#include "core/save/Settings.hpp"
#include "core/system/Files.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace gemline {

/// The player's saves, records and settings. Nothing here throws, since play must go on whatever
/// the disk does; each trouble becomes a notice, once. Several programs may share one folder.
class DataFolder {
public:
    /// Nothing is created until there is something to keep. An empty path keeps nothing.
    explicit DataFolder(std::filesystem::path path) : path_(std::move(path)) {}

    [[nodiscard]] std::filesystem::path setAsidePath() const { return path_ / "set-aside"; }

    std::optional<Session> unfinished(GameKind kind);
    Records records();
    Settings settings();

    /// Says that the next keep() is of a game just opened, which may be an earlier state of the
    /// last one, and must not pass for an undo.
    void beginGame() { lastKept_ = {}; }

    /// Saves a game, and records it if it is over. An unfinished game in its way is set aside.
    void keep(const Session& session);
    void keep(const Settings& settings);

    /// Sentences for the player, each given out once.
    std::vector<std::string> takeNotices();

private:
    /// Where a document may be written without harm, and what is there now.
    template <class T>
    struct Slot {
        std::filesystem::path path;
        std::optional<T> content;
    };
    template <class T>
    using Parser = T (*)(std::string_view, const std::filesystem::path&);

    struct Written {
        std::optional<std::pair<GameKind, GameId>> game;
        std::filesystem::path path;
        std::string text;
    };

    template <class T>
    Slot<T> open(std::string_view name, Parser<T> parse);
    template <class T>
    std::optional<T> read(std::string_view name, Parser<T> parse);
    void write(const std::function<void()>& action);

    void record(const Session& finished);
    std::filesystem::path makeRoomFor(const Session& session);

    bool keepDamaged(const FileError& error);
    void leaveAlone(const FileError& error);
    void notify(const std::string& notice);

    std::filesystem::path path_;
    Written lastKept_;
    std::vector<std::string> notices_;
    std::set<std::string> noticesGiven_;
    bool isFailingToWrite_ = false;
};

} // namespace gemline
