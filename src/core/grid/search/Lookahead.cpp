#include "core/grid/search/Lookahead.hpp"

#include <algorithm>

namespace gemline {
namespace {

constexpr int movesAhead = 4;
constexpr int wavesToSearch = 24'000; // On 8x8. Other boards get the same work, not the same count.

} // namespace

Lookahead::Lookahead(const GridPosition& position) : start_(position), scratch_(position) {
    // Mercy would only blur which moves risk a dead board.
    start_.rules.stageBar.redraws = 0;
}

std::int64_t Lookahead::playout(Swap first, Random future) {
    scratch_ = start_; // Reuses the board's memory.
    scratch_.advance(first, future);
    for (int move = 1; move < movesAhead; ++move) {
        const SwapList moves = scratch_.legalMoves();
        if (moves.empty()) break;
        scratch_.advance(randomSwap(moves, future), future);
    }
    return scratch_.progress.score - start_.progress.score;
}

int Lookahead::affordablePlayouts(Swap first, Random& random) {
    constexpr int samples = 8;
    constexpr int gemsAWave = 3;
    std::int64_t gems = 0;
    for (int i = 0; i < samples; ++i) {
        playout(first, Random(random.next()));
        gems += scratch_.progress.gemsCleared - start_.progress.gemsCleared;
    }
    const int sizeFactor = std::max(1, start_.board.size().cells() / 128);
    const std::int64_t waves = std::max<std::int64_t>(gems / gemsAWave / samples, movesAhead);
    return static_cast<int>(wavesToSearch / waves / sizeFactor);
}

} // namespace gemline
