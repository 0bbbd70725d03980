#pragma once

#include "core/grid/rules/GridPosition.hpp"

#include <vector>

namespace gemline {

/// How late each cell of a level is cleared, over many games. A cell is cleared once its piece has
/// been, and no ice, block or chain is left in it.
class HeatMap {
public:
    explicit HeatMap(BoardSize size)
        : size_(size), cells_(static_cast<std::size_t>(size.cells())) {}

    /// Each turn of a game, with the position that it led to, and then the game's end.
    void noteTurn(const GridTurn& turn, const GridPosition& after);
    void noteEnd(const GridPosition& last);

    [[nodiscard]] BoardSize size() const { return size_; }
    /// From 0, at once, to 1, on the last move or never.
    [[nodiscard]] double latenessAt(Cell cell) const;
    /// Whether most games end without it.
    [[nodiscard]] bool isMostlyMissed(Cell cell) const;

private:
    struct Tally {
        int clearedOn = 0; ///< The move of the present game, or 0.
        double lateness = 0;
        int misses = 0;
    };

    BoardSize size_;
    std::vector<Tally> cells_;
    int games_ = 0;
};

} // namespace gemline
