#pragma once

#include "core/Game.hpp"
#include "core/grid/Board.hpp"
#include "core/grid/GridRules.hpp"
#include "core/grid/Wave.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace gemline {

struct Progress {
    std::int64_t score = 0;
    std::int64_t gemsCleared = 0;
    int moves = 0;
    int level = 1;     ///< Also the multiplier of all points.
    int levelGems = 0; ///< How full this level's bar is.
    int secondsEarned = 0;

    bool operator==(const Progress&) const = default;
};

struct GridTurn {
    Swap swap{};
    std::vector<Wave> waves;
    std::optional<Board> shuffled; ///< What replaced a board that the waves left without a move.
    int levelsGained = 0;
};

/// All that the player of Gem Grid can see.
struct GridPosition {
    using Move = Swap;
    using Turn = GridTurn;

    GridRules rules;
    Board board;
    Progress progress{};

    [[nodiscard]] bool isOutOfMoves() const {
        return rules.moveLimit > 0 && progress.moves >= rules.moveLimit;
    }
    [[nodiscard]] bool isOver() const { return isOutOfMoves() || !board.hasMoves(); }
    [[nodiscard]] bool isLegal(Swap swap) const { return !isOutOfMoves() && board.isLegal(swap); }
    [[nodiscard]] SwapList legalMoves() const {
        return isOutOfMoves() ? SwapList() : board.legalSwaps();
    }

    /// The gems that fill this level's bar, or 0 in a game without levels.
    [[nodiscard]] int levelTarget() const {
        return rules.levels.firstGems + rules.levels.stepGems * (progress.level - 1);
    }

    /// Plays a legal move.
    void advance(Swap swap, Random& random, GridTurn* record = nullptr);

    /// Settles a loaded board without scoring and without making specials.
    GridTurn settle(Random& random);

    bool operator==(const GridPosition&) const = default;
};

using GridGame = Game<GridPosition>;

} // namespace gemline
