#pragma once

#include "core/grid/board/Board.hpp"
#include "core/grid/rules/Wave.hpp"
#include "core/util/Range.hpp"

#include <vector>

namespace gemline {

/// Grid::drop's attachment on a board with terrain (see GridSteps.hpp). Gems fall past gaps and
/// stop on whatever is fixed; the cells under such a roof fill from the sides.
class TerrainGravity {
public:
    /// With no colours, no new gems come.
    TerrainGravity(Board& board, int colours, Random& random, bool isRecorded);

    /// Lets each empty cell under a roof take a gem from above it to one side.
    /// @returns whether any did, in which case the board must drop again.
    bool slide();
    /// Notes where each piece began and ended, whatever way it went.
    void record(Wave& wave) const;

    [[nodiscard]] Range<int> rowsToFill() const { return {0, board_.size().height - 1}; }
    [[nodiscard]] bool isHole(int index) const { return board_.at(index).isEmpty(); }
    [[nodiscard]] int above(int index) const;
    void fell(int from, int to);
    char newGem(int index);

private:
    [[nodiscard]] bool isUnderRoof(int index) const;
    bool slideInto(Cell hole);

    Board& board_;
    int colours_;
    Random& random_;
    std::vector<Cell> origins_; ///< By index, if recorded. A new gem's is above the board.
    int newGems_ = 0;
};

} // namespace gemline
