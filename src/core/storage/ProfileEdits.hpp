#pragma once

#include "core/codes/FriendGame.hpp"
#include "core/levels/LevelEdits.hpp"
#include "core/save/Records.hpp"
#include "core/save/Settings.hpp"
#include "core/save/format/SavedGame.hpp"
#include "core/system/Files.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace gemline {

/// What a profile has done since it was last stored.
struct ProfileEdits {
    enum class Arrival : std::uint8_t {
        Played,
        Imported,      ///< As its mode's game.
        ImportedAside, ///< Among those set aside.
    };
    struct Game {
        std::shared_ptr<const Session> session;
        /// False for a game just opened, which may be an earlier state of the last one, and must
        /// not pass for an undo.
        bool followsLast = false;
        Arrival arrival = Arrival::Played;
    };
    struct DamagedGame {
        GameSummary game;
        FileError error;
    };
    struct SettingsEdit {
        Settings before;
        Settings after;
    };

    std::vector<Game> games{};
    FriendGames friendGames{};
    std::vector<DamagedGame> damagedGames{};
    Records records{};
    std::optional<SettingsEdit> settings{};
    LevelEdits levels{};

    void add(const Game& game);
    void add(const SettingsEdit& edit);
    void add(const ProfileEdits& later);
    [[nodiscard]] bool hasWrites() const {
        return !games.empty() || !friendGames.empty() || !levels.empty() || settings ||
               records != Records{};
    }
};

} // namespace gemline
