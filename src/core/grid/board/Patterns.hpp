#pragma once

#include "core/grid/board/Lattice.hpp"

#include <cstddef>
#include <cstdint>

// Tests on the letters around a cell of a Lattice. `along` and `across` are the distances to the
// next cell in two perpendicular directions.
namespace gemline::patterns {

/// 0 or 1. Tests combine these with & and |, since && and || would branch.
using Bit = std::uint8_t;
using Step = std::ptrdiff_t;

constexpr Bit same(char one, char other) {
    return one == other ? 1 : 0;
}

constexpr Bit differ(char one, char other) {
    return one != other ? 1 : 0;
}

/// Whether `gem`, standing at `cell`, would be one of three in a line. This is the rule of a set.
constexpr Bit linesUp(char gem, const char* cell, Step along) {
    const Bit before = same(cell[-along], gem);
    const Bit after = same(cell[along], gem);
    return static_cast<Bit>((before & (after | same(cell[-2 * along], gem))) |
                            (after & same(cell[2 * along], gem)));
}

constexpr Bit isMatched(const char* cell, Step stride) {
    return static_cast<Bit>(differ(*cell, unmatchable) &
                            (linesUp(*cell, cell, 1) | linesUp(*cell, cell, stride)));
}

/// Every set has such a cell, and this takes half the comparisons of isMatched().
constexpr Bit isMiddleOfThree(const char* cell, Step stride) {
    const auto isFlanked = [cell](Step along) {
        return same(cell[-along], *cell) & same(cell[along], *cell);
    };
    return static_cast<Bit>(differ(*cell, unmatchable) & (isFlanked(1) | isFlanked(stride)));
}

/// Whether the gem at `cell` would match after moving one cell along.
constexpr Bit matchesAfterMove(const char* cell, Step along, Step across) {
    const char gem = *cell;
    return static_cast<Bit>((same(cell[2 * along], gem) & same(cell[3 * along], gem)) |
                            linesUp(gem, cell + along, across));
}

constexpr Bit isMatchingSwap(const char* cell, Step along, Step across) {
    const char* other = cell + along;
    return static_cast<Bit>(
        differ(*cell, *other) & differ(*cell, unmatchable) & differ(*other, unmatchable) &
        (matchesAfterMove(cell, along, across) | matchesAfterMove(other, -along, across)));
}

/// Visits the index of each gem that is in a run of three or more.
template <class Visit>
void forEachMatched(const Grid& grid, Visit visit) {
    const Lattice lattice(grid);
    const char* letters = Lattice::lettersOf(grid);
    const Step stride = lattice.stride();
    lattice.forEachIndexWhere([=](int index) { return isMatched(letters + index, stride); }, visit);
}

/// Visits each swap that makes a match, once, as a move right or down.
template <class Visit>
void forEachMatchingSwap(const Grid& grid, Visit visit) {
    const Lattice lattice(grid);
    const char* letters = Lattice::lettersOf(grid);
    const auto scan = [&](Lattice origins, Direction direction, Step along, Step across) {
        origins.forEachIndexWhere(
            [=](int index) { return isMatchingSwap(letters + index, along, across); },
            [&](int index) { visit(Swap{lattice.cellAt(index), direction}); });
    };
    scan(lattice, Direction::Right, 1, lattice.stride());
    scan(lattice.withoutLastRow(), Direction::Down, lattice.stride(), 1);
}

} // namespace gemline::patterns
