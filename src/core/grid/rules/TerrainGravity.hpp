#pragma once

#include "core/grid/board/Board.hpp"
#include "core/grid/board/Colours.hpp"
#include "core/grid/rules/Wave.hpp"
#include "core/util/Range.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace gemline {

/// Grid::drop's attachment on a board with terrain (see GridSteps.hpp). Gems fall past gaps and
/// stop on whatever is fixed; the cells under such a roof fill from the sides. A portal's exit
/// and the underside of its entrance are roofs too.
class TerrainGravity {
public:
    /// With no colours, no new gems come.
    TerrainGravity(Board& board, Colours colours, Random& random, bool isRecorded);

    /// Lets each portal whose exit is empty pass one piece. No piece passes a portal twice in one
    /// fall, so a loop of them comes to rest.
    /// @returns whether any did, in which case the board must drop again.
    bool passPortals();
    /// Lets each empty cell under a roof take a gem from above it to one side.
    /// @returns whether any did, in which case the board must drop again.
    bool slide();
    /// Notes where each piece began and ended, whatever way it went.
    void record(Wave& wave) const;

    [[nodiscard]] Range<int> rowsToFill() const { return {0, board_.size().height - 1}; }
    [[nodiscard]] bool isHole(int index) const { return board_.at(index).isEmpty(); }
    /// 0 under a roof, which is before the first cell and is not in the row above it.
    [[nodiscard]] int above(int index) const;
    void fell(int from, int to);
    char newGem(int index);

private:
    /// The portals that a piece has passed, as places in `portals_`.
    struct Route {
        std::array<std::uint8_t, portalNumbers.most> portals{};
        std::uint8_t length = 0;

        [[nodiscard]] std::span<const std::uint8_t> passed() const {
            return {portals.data(), length};
        }
    };

    [[nodiscard]] std::vector<Portal> portalsPassedTo(Cell cell) const;
    [[nodiscard]] bool isUnderRoof(int index) const;
    bool slideInto(Cell hole);

    Board& board_;
    Colours colours_;
    Random& random_;
    std::vector<Cell> origins_; ///< By index, if recorded. A new gem's is above the board.
    std::vector<Portal> portals_;
    std::vector<Route> routes_; ///< By index, if there are portals.
    int newGems_ = 0;
};

} // namespace gemline
