#pragma once

#include "core/game/Seat.hpp"
#include "core/grid/rules/GridPosition.hpp"

#include <optional>
#include <string_view>

namespace gemline {

/// As flags, saves and records have it.
inline constexpr std::string_view versusName = "versus";

/// Versus as numbers. Saves store these, so retuning the defaults leaves old games whole.
struct VersusRules {
    int rounds = 5;
    int movesATurn = 2;
    int freeMovesATurn = 2;

    bool operator==(const VersusRules&) const = default;
};

struct VersusTurn {
    GridTurn grid;
    Seat mover = Seat::One;
    int points = 0;
    bool isFree = false;
    bool endsTurn = false;
};

/// All that the players of Versus can see: one board, which they take turns at.
struct VersusPosition {
    using Move = Swap;
    using Turn = VersusTurn;

    VersusRules rules;
    GridPosition grid;
    PerSeat<int> scores{};
    Seat mover = Seat::One;
    int turnsPlayed = 0;
    int movesSpent = 0; ///< In this turn.
    int freeMoves = 0;  ///< Made in this turn.

    /// From 1. A finished game stays in its last.
    [[nodiscard]] int round() const { return std::min(turnsPlayed / 2 + 1, rules.rounds); }
    /// With the one that is under way.
    [[nodiscard]] int turnsLeft() const { return 2 * rules.rounds - turnsPlayed; }
    [[nodiscard]] int movesLeft() const { return rules.movesATurn - movesSpent; }
    [[nodiscard]] bool canEarnFreeMove() const { return freeMoves < rules.freeMovesATurn; }
    [[nodiscard]] int leadOf(Seat seat) const { return scores[seat] - scores[other(seat)]; }

    /// Whether there is terrain on the board, of which each hit is a point.
    [[nodiscard]] bool hasTerrainToHit() const;

    [[nodiscard]] bool isOver() const { return turnsLeft() <= 0 || grid.isOver(); }
    [[nodiscard]] bool isLegal(Swap swap) const { return turnsLeft() > 0 && grid.isLegal(swap); }
    [[nodiscard]] SwapList legalMoves() const {
        return turnsLeft() > 0 ? grid.legalMoves() : SwapList();
    }

    /// Plays a legal move.
    void advance(Swap swap, Random& random, VersusTurn* record = nullptr);

    bool operator==(const VersusPosition&) const = default;
};

using VersusGame = Game<VersusPosition>;

/// The first position on this board.
VersusPosition versusOn(GridPosition grid, const VersusRules& rules, Seat starter);

/// Those of the shared board.
GridRules versusGridRules();

/// On a plain board, unless a layout is given.
VersusGame dealDuel(const VersusRules& rules, Random random, Seat starter,
                    const std::optional<Board>& layout = {});

} // namespace gemline
