#pragma once

#include "core/game/History.hpp"
#include "core/grid/search/Advantage.hpp"
#include "core/util/Steps.hpp"

#include <cstdint>
#include <vector>

// Where a game could have been played better, luck aside: moves are judged by what could be seen.
namespace gemline {

inline constexpr std::size_t mostMissedMoves = 3;

struct MissedMove {
    GridPosition position; ///< As it stood.
    Swap played;
    Swap best;
    std::int64_t lead; ///< Of the best, on average: in points, unless the game has goals.
    Advantage advantage;
};

/// Those where most was missed, the greatest first. Its gems must refill.
Steps<std::vector<MissedMove>> missedMovesInSteps(const History<GridPosition>& game);

/// How another try compares with the best move and with the one that was played.
enum class Retry : std::uint8_t { AsGoodAsBest, Better, NoBetter, Worse, SameAgain };

/// The move must be legal.
Steps<Retry> retryInSteps(const MissedMove& missed, Swap tried);

} // namespace gemline
