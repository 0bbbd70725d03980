#pragma once

#include "core/save/Records.hpp"
#include "core/storage/Documents.hpp"
#include "core/storage/SetAside.hpp"

namespace gemline {

/// Where the games of one kind lie: the last played in grid.json or row.json, the unfinished one
/// of each other mode in a document such as grid-zen.json, and any more among those set aside.
/// A game is always written to its new place before it leaves its old. Use it under the lock.
class SaveSlots {
public:
    SaveSlots(Documents& documents, GameKind kind)
        : documents_(&documents), kind_(kind), setAside_(documents.storage()) {}

    /// Finished or not.
    [[nodiscard]] std::optional<StoredGame> lastPlayed() const { return slot().game; }
    /// At most one for each mode, the last played first.
    [[nodiscard]] std::vector<StoredGame> unfinished() const;
    [[nodiscard]] std::filesystem::file_time_type timeOf(const StoredGame& game) const;

    /// Stores a game as the last played, and moves any that is in its way. @returns its name.
    [[nodiscard]] std::string put(const StoredGame& game) const;

    /// 1.0.0 kept one game for all modes. This gives each mode that has no game the last one that
    /// was set aside and never finished.
    void bringBackSetAside(const Records& records) const;

private:
    struct Slot {
        std::string name;
        std::optional<StoredGame> game;
    };

    /// With no mode, that of the last played.
    [[nodiscard]] Slot slot(std::string_view mode = "") const;
    void displace(const Slot& slot, const SaveLabel& newcomer) const;

    Documents* documents_;
    GameKind kind_;
    SetAside setAside_;
};

} // namespace gemline
