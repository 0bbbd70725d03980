#pragma once

#include "core/grid/rules/Wave.hpp"
#include "ui/draw/Geometry.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace gemline::ui {

/// Follows one gem while it falls, so that a move means the gems that the player saw.
using GemId = std::int64_t;

/// A gem's part in one phase.
struct Piece {
    enum class Fate : std::uint8_t { Stays, Vanishes, Appears, Pulses };
    /// How it goes under the end of a belt, and comes out at its start.
    struct Wrap {
        Direction leaving;
        Direction entering;
    };

    GemId id = 0;
    Tile tile;
    Cell from{};
    Cell to{};
    Fate fate = Fate::Stays;
    std::vector<Portal> portals{};
    std::optional<Wrap> wrap{};
};

/// A gem as it looks at one moment.
struct Pose {
    GemId id = 0;
    Tile tile;
    Point place;
    float scale = 1;
    float alpha = 1;
};

/// One stretch of a turn's animation.
struct Phase {
    enum class Kind : std::uint8_t {
        Swap,
        Refusal,
        Clear,
        Change,
        Tick,
        BurnOut,
        Gift,
        Shift,
        Descent,
        Fall,
        Shuffle,
        Appear,
        EndOfTurn
    };

    Kind kind = Kind::Appear;
    std::vector<Piece> pieces;
    std::vector<Terrain> floors{}; ///< In reading order.
    Wave wave{};                   ///< Unless pieces only move or appear.

    [[nodiscard]] float seconds() const;

    /// The picture is a function of the time alone. With `reducedMotion` things fade instead of
    /// moving.
    [[nodiscard]] std::vector<Pose> posesAt(float elapsed, bool reducedMotion) const;
};

} // namespace gemline::ui
