#pragma once

#include "core/game/Game.hpp"
#include "core/grid/board/Board.hpp"
#include "core/grid/rules/GoalProgress.hpp"
#include "core/grid/rules/GridRules.hpp"
#include "core/grid/rules/Progress.hpp"
#include "core/grid/rules/Wave.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace gemline {

struct GridTurn {
    Swap swap{};
    std::vector<Wave> waves;
    std::optional<Board> shuffled; ///< What replaced a board that the waves left without a move.
    int stagesGained = 0;
};

/// All that the player of Gem Grid can see.
struct GridPosition {
    using Move = Swap;
    using Turn = GridTurn;

    GridRules rules;
    Board board;
    Progress progress{};

    /// For a game with a limit.
    [[nodiscard]] int movesLeft() const {
        return rules.moveLimit + progress.movesEarned - progress.moves;
    }
    [[nodiscard]] bool isOutOfMoves() const { return rules.moveLimit > 0 && movesLeft() <= 0; }
    [[nodiscard]] bool isOver() const { return isClosed() || !board.hasMoves(combos()); }
    [[nodiscard]] bool isLegal(const Swap& swap) const {
        return !isClosed() && board.isLegal(swap, combos());
    }
    [[nodiscard]] SwapList legalMoves() const {
        return isClosed() ? SwapList() : board.legalSwaps(combos());
    }
    /// Whether no move may be made, whatever the board offers.
    [[nodiscard]] bool isClosed() const {
        return progress.hasWon || progress.hasBurntOut || isOutOfMoves();
    }
    [[nodiscard]] Combos combos() const { return rules.combos ? Combos::On : Combos::Off; }

    /// How much of a goal is still to do.
    [[nodiscard]] int remaining(const Goal& goal) const {
        return remainderOf(goal, board, progress);
    }
    /// From 1 to 3 once a level is won; until then 0.
    [[nodiscard]] int stars() const { return starsEarned(rules.stars, progress); }

    /// The gems that fill this stage's bar, or 0 in a game without stages.
    [[nodiscard]] int stageTarget() const {
        return rules.stageBar.firstGems + rules.stageBar.stepGems * (progress.stage - 1);
    }

    /// Plays a legal move. The swap comes by reference, here and in what this calls, since g++
    /// copies one a field at a time and then stalls on reading it whole.
    void advance(const Swap& swap, Random& random, GridTurn* record = nullptr);

    /// Settles a loaded board without scoring and without making specials.
    GridTurn settle(Random& random);

    bool operator==(const GridPosition&) const = default;
};

using GridGame = Game<GridPosition>;

} // namespace gemline
