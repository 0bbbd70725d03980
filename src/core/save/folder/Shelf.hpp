#pragma once

#include "core/save/Records.hpp"
#include "core/save/folder/SetAside.hpp"
#include "core/save/folder/Storeroom.hpp"

#include <optional>
#include <vector>

namespace gemline {

/// Where the unfinished games of one kind lie: the last played in grid.json or row.json, that of
/// each other mode in a file such as grid-zen.json, and any more in the set-aside folder.
/// A game is always written to its new place before it leaves its old. Use it under the lock.
class Shelf {
public:
    Shelf(Storeroom& room, GameKind kind, SetAside setAside)
        : room_(&room), kind_(kind), setAside_(std::move(setAside)) {}

    /// At most one for each mode, the last played first.
    [[nodiscard]] std::vector<StoredGame> unfinished() const;

    /// Stores a game as the last played, and moves any that is in its way. @returns where.
    [[nodiscard]] std::filesystem::path put(const StoredGame& game) const;

    /// Whether 1.0.0, which kept one game for all modes, was the last to write here.
    [[nodiscard]] bool isAsOfFirstRelease() const;
    /// Gives each mode that has no game the last one that was set aside and never finished.
    void bringBackSetAside(const Records& records) const;

private:
    struct Slot {
        std::filesystem::path path;
        std::optional<StoredGame> game;
    };

    /// With no mode, that of the last played.
    [[nodiscard]] Slot slot(std::string_view mode = "") const;
    void displace(const Slot& slot, const SaveLabel& newcomer) const;

    Storeroom* room_;
    GameKind kind_;
    SetAside setAside_;
};

} // namespace gemline
