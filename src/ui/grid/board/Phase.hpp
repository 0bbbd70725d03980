#pragma once

#include "core/grid/rules/Wave.hpp"
#include "ui/draw/Geometry.hpp"

#include <cstdint>
#include <vector>

namespace gemline::ui {

/// Follows one gem while it falls, so that a move means the gems that the player saw.
using GemId = std::int64_t;

/// A gem's part in one phase.
struct Piece {
    enum class Fate : std::uint8_t { Stays, Vanishes, Appears };

    GemId id = 0;
    Tile tile;
    Cell from{};
    Cell to{};
    Fate fate = Fate::Stays;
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
        Fall,
        Shuffle,
        Appear,
        EndOfTurn
    };

    Kind kind = Kind::Appear;
    std::vector<Piece> pieces;
    std::vector<Terrain> floors{}; ///< In reading order.
    Wave wave{};                   ///< Of a Clear or a Change.

    [[nodiscard]] float seconds() const;

    /// The picture is a function of the time alone. With `reducedMotion` things fade instead of
    /// moving.
    [[nodiscard]] std::vector<Pose> posesAt(float elapsed, bool reducedMotion) const;
};

} // namespace gemline::ui
