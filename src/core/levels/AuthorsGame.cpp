#include "core/levels/AuthorsGame.hpp"

#include "core/grid/rules/LevelFaults.hpp"

namespace gemline {

std::optional<std::int64_t> winningScore(const AuthorsGame& game, const Level& level) {
    if (!faultsOf(level).empty()) return std::nullopt;
    GridGame replay = level.deal(game.seed);
    for (const Swap move : game.moves) {
        if (replay.position().isOver() || !replay.position().isLegal(move)) return std::nullopt;
        replay.playUnrecorded(move);
    }
    const Progress& progress = replay.position().progress;
    return progress.hasWon ? std::optional(progress.score) : std::nullopt;
}

} // namespace gemline
