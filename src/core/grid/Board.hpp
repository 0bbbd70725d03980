#pragma once

#include "core/FixedVector.hpp"
#include "core/grid/Lattice.hpp"
#include "core/grid/Tile.hpp"

#include <gemline/Grid.hpp>

#include <bitset>
#include <vector>

namespace gemline {

/// The longest side that a game is played on. A Grid by itself may be far larger.
inline constexpr int maxBoardSide = 32;
inline constexpr int maxBoardCells = maxBoardSide * maxBoardSide;

using SwapList = FixedVector<Swap, 2 * maxBoardCells>;
using IndexList = FixedVector<int, maxBoardCells>;

/// A set of Lattice indices.
class IndexSet {
public:
    /// @returns whether the index is new.
    bool insert(int index) {
        auto member = members_[static_cast<std::size_t>(index)];
        const bool isNew = !member;
        member = true;
        return isNew;
    }

private:
    std::bitset<Lattice(maxBoardSide, maxBoardSide).storageSize()> members_;
};

/// A Grid in play, with the special power of each of its gems.
class Board {
public:
    /// @throws std::out_of_range if a side is longer than maxBoardSide.
    explicit Board(Grid grid);
    static Board empty(int height, int width);

    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] BoardSize size() const { return sizeOf(grid_); }
    [[nodiscard]] Lattice lattice() const { return Lattice(grid_); }

    [[nodiscard]] Tile at(int index) const {
        return {Lattice::lettersOf(grid_)[index], specials_[static_cast<std::size_t>(index)]};
    }
    [[nodiscard]] Tile at(Cell cell) const { return at(lattice().indexOf(cell)); }

    void put(int index, Tile tile) {
        Lattice::lettersOf(grid_)[index] = tile.letter;
        specials_[static_cast<std::size_t>(index)] = tile.special;
    }
    void put(Cell cell, Tile tile) { put(lattice().indexOf(cell), tile); }

    void exchange(Swap swap);

    /// A swap must make a match, or move a prism against any gem.
    [[nodiscard]] bool isLegal(Swap swap) const;

    /// Each legal swap once.
    [[nodiscard]] SwapList legalSwaps() const;
    [[nodiscard]] bool hasMoves() const { return !legalSwaps().empty(); }
    /// Whether the gem in this cell is one of three or more in a line.
    [[nodiscard]] bool isMatched(Cell cell) const;
    [[nodiscard]] bool hasMatch() const;

    [[nodiscard]] int gemCount() const;
    [[nodiscard]] int specialCount() const;

    bool operator==(const Board&) const = default;

private:
    friend class Cascade; // It works the grid and the specials in step.

    void addPrismSwaps(Cell prism, SwapList& swaps) const;

    Grid grid_;
    std::vector<Special> specials_;
};

} // namespace gemline
