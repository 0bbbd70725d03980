#pragma once

#include "core/grid/rules/Level.hpp"
#include "core/util/Entropy.hpp"

#include <array>
#include <cstdint>

namespace gemline::generator {

enum class Tester : std::uint8_t {
    Random,
    Casual,
    /// The hint with a fraction of its trials. It plays a little worse, and several times as many
    /// games tell more of the hint's chances than a few of its own would.
    HastyHint
};

/// What was seen in one game.
struct PlaytestReport {
    bool isWon = false;
    bool hasBurntOut = false;
    int moves = 0;
    std::int64_t score = 0;
    std::array<int, Goals::most> movesForGoal{}; ///< The last move that began with it unmet.
    int idleMoves = 0;                           ///< That did nothing for the goals.
    int choices = 0;                             ///< Legal moves, summed over the turns.
    int emptyCells = 0;                          ///< Summed over the turns.
    int obstaclesLeft = 0;
};

/// The cells that hold terrain which can be cleared away.
int obstaclesOn(const Board& board);

/// One game by a bot, a move at a time.
class Playtest {
public:
    Playtest(const Level& level, Tester tester, Seed seed);

    [[nodiscard]] bool isOver() const { return game_.position().isOver(); }
    /// The game must not be over. @returns its cost, in moves tried.
    int playMove();
    [[nodiscard]] PlaytestReport report() const;

private:
    void noteTurn(int choices);

    GridGame game_;
    Tester tester_;
    Random random_;
    std::int64_t nearness_; ///< To the goals, after the last move.
    PlaytestReport report_;
};

} // namespace gemline::generator
