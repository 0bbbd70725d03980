#pragma once

#include "core/grid/board/Board.hpp"

#include <optional>

namespace gemline {

/// A special gem that a match has earned.
struct Reward {
    int index;
    char letter;
    Special special;
};

using RewardList = FixedVector<Reward, maxBoardCells / 4>;

/// Groups the matched cells into lines and crossings, and gives each big one its special: where
/// the player moved a gem, or else where lines cross, or else in the middle.
void findRewards(const Board& board, const IndexList& matched, std::optional<Swap> move,
                 RewardList& rewards);

} // namespace gemline
