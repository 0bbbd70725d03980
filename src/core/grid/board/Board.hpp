#pragma once

#include "core/grid/board/Fixture.hpp"
#include "core/grid/board/Lattice.hpp"
#include "core/grid/board/Tile.hpp"
#include "core/util/FixedVector.hpp"

#include <gemline/Grid.hpp>
#include <gemline/Random.hpp>

#include <bitset>
#include <vector>

namespace gemline {

/// The longest side that a game is played on. A Grid by itself may be far larger.
inline constexpr int maxBoardSide = 32;
inline constexpr int maxBoardCells = maxBoardSide * maxBoardSide;

using SwapList = FixedVector<Swap, 2 * maxBoardCells>;
using IndexList = FixedVector<int, maxBoardCells>;

/// For one draw from the generator. The list must not be empty.
inline Swap randomSwap(const SwapList& swaps, Random& random) {
    return swaps[random.below(swaps.size())];
}

/// A set of Lattice indices.
class IndexSet {
public:
    IndexSet() = default;
    explicit IndexSet(const IndexList& indices) {
        for (const int index : indices) insert(index);
    }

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

/// Whether two specials may be swapped though they make no match.
enum class Combos : bool { Off, On };

/// A Grid in play, with the special power of each of its gems and perhaps its terrain.
class Board {
public:
    /// @throws std::out_of_range if a side is longer than maxBoardSide.
    explicit Board(Grid grid);
    static Board empty(int height, int width);

    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] BoardSize size() const { return sizeOf(grid_); }
    [[nodiscard]] Lattice lattice() const { return Lattice(grid_); }

    [[nodiscard]] Tile at(int index) const {
        const auto place = static_cast<std::size_t>(index);
        const char letter = Lattice::lettersOf(grid_)[index];
        if (!hasTerrain()) return {letter, specials_[place]};
        return {letter, specials_[place], ground_[place].standing, ground_[place].fuse};
    }
    [[nodiscard]] Tile at(Cell cell) const { return at(lattice().indexOf(cell)); }

    void put(int index, Tile tile) {
        Lattice::lettersOf(grid_)[index] = tile.letter;
        specials_[static_cast<std::size_t>(index)] = tile.special;
        if (!hasTerrain()) return;
        ground_[static_cast<std::size_t>(index)].standing = tile.terrain;
        ground_[static_cast<std::size_t>(index)].fuse = tile.fuse;
    }
    void put(Cell cell, Tile tile) { put(lattice().indexOf(cell), tile); }

    void exchange(const Swap& swap);

    /// Until this is called a board takes no terrain, and its turns spend no time on any.
    void enableTerrain() { ground_.resize(specials_.size()); }
    [[nodiscard]] bool hasTerrain() const { return !ground_.empty(); }
    [[nodiscard]] Terrain floorAt(Cell cell) const {
        return hasTerrain() ? ground_[static_cast<std::size_t>(lattice().indexOf(cell))].floor
                            : Terrain::None;
    }
    void setFloor(Cell cell, Terrain floor) {
        ground_.at(static_cast<std::size_t>(lattice().indexOf(cell))).floor = floor;
    }
    [[nodiscard]] bool hasFixtures() const { return fixtureCount_ > 0; }
    [[nodiscard]] Fixture fixtureAt(int index) const {
        return hasFixtures() ? ground_[static_cast<std::size_t>(index)].fixture : Fixture{};
    }
    [[nodiscard]] Fixture fixtureAt(Cell cell) const { return fixtureAt(lattice().indexOf(cell)); }
    /// The board must take terrain.
    void setFixture(Cell cell, Fixture fixture);
    /// The cells that hold terrain of this family.
    [[nodiscard]] int countOf(Terrain family) const;

    /// A swap must make a match, move a prism against any gem or, with combos, join two specials.
    /// Both tiles must be free to move, as a chained gem is not. A relic swaps only with a gem that
    /// then matches.
    [[nodiscard]] bool isLegal(const Swap& swap, Combos combos = Combos::Off) const;
    /// Each legal swap once.
    [[nodiscard]] SwapList legalSwaps(Combos combos = Combos::Off) const;
    [[nodiscard]] bool hasMoves(Combos combos = Combos::Off) const {
        return !legalSwaps(combos).empty();
    }
    /// Whether the gem in this cell is one of three or more in a line.
    [[nodiscard]] bool isMatched(Cell cell) const;
    [[nodiscard]] bool hasMatch() const;

    [[nodiscard]] int gemCount() const;
    [[nodiscard]] int specialCount() const;

    bool operator==(const Board&) const = default;

private:
    // They work the grid and the specials in step.
    friend class Cascade;
    friend class PlainGravity;

    struct Ground {
        Terrain floor = Terrain::None;
        Terrain standing = Terrain::None;
        std::uint8_t fuse = 0;
        Fixture fixture{};

        bool operator==(const Ground&) const = default;
    };

    [[nodiscard]] bool makesMatch(Swap swap) const;
    void addUnmatchedSwaps(Cell cell, Combos combos, SwapList& swaps) const;

    Grid grid_;
    std::vector<Special> specials_;
    std::vector<Ground> ground_;
    int fixtureCount_ = 0;
};

} // namespace gemline
