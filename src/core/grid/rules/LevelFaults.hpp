#pragma once

#include "core/grid/rules/Level.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace gemline {

/// Something that keeps a level from being played.
struct LevelFault {
    enum class Kind : std::uint8_t {
        // Of a cell.
        AlreadyMatched,
        RelicAtBottom,
        FuseBurntOut,
        PortalLacksExit,
        PortalLacksEntrance,
        PortalRepeated,
        BeltsMerge,
        BeltOfOneCell,
        SpringAtBottom,
        SpringLacksGoal,
        // Of a goal.
        ColourNeverComes,
        TerrainAbsent,
        TooLittleTerrain,
        // Of the whole.
        NoGoal,
        NoRoomForMove,
    };

    Kind kind = Kind::NoGoal;
    std::optional<Cell> cell{};
    std::optional<Goal> goal{};
};

/// Those of cells in reading order, and then the rest. Empty if the level can be played.
std::vector<LevelFault> faultsOf(const Level& level);

} // namespace gemline
