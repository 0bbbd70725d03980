#pragma once

#include "core/grid/board/Patterns.hpp"
#include "core/util/Range.hpp"

#include <cstdint>

// The one implementation of Grid's replaceAll and drop. An *attachment* follows each step, and
// carries whatever stands on the letters: nothing in the library, and in a game the specials, the
// terrain and the record of the wave. It knows cells by their Lattice index. For replaceAll it has:
//
//   hits()             the list, now empty, in which replaceAll gathers the cells of all sets
//   beforeClearing()   which may change that list while the letters still stand
//
// and for drop:
//
//   rowsToFill()       a range of rows that holds every hole worth filling
//   isHole(index)      whether a gem can fall into the cell
//   above(index)       the next cell up that can fall this way; before the first cell if none
//   fell(from, to)     told of each letter that has fallen
//   newGem(index)      the letter for a cell that is left empty at the top
namespace gemline {

/// Which column draws its new gems first. It decides what a seed deals, and all three are released.
enum class RefillOrder : std::uint8_t {
    DeepestThenLeftmost,  ///< The library's.
    DeepestThenRightmost, ///< A turn's, and so every saved game's.
    LeftToRight,          ///< That of a loaded board, as it first settles.
};

namespace detail {

/// Lets all that is above a hole fall, and fills the top of its column.
template <class Attachment>
inline void fillColumn(char* letters, int first, int hole, Attachment& attachment) {
    for (int from = attachment.above(hole); from >= first; from = attachment.above(from)) {
        if (letters[from] == cleared && attachment.isHole(from)) continue;
        letters[hole] = letters[from];
        attachment.fell(from, hole);
        hole = attachment.above(hole);
    }
    for (; hole >= first; hole = attachment.above(hole)) letters[hole] = attachment.newGem(hole);
}

template <class Visit>
void visitIfCleared(const char* letters, int index, Visit& visit) {
    if (letters[index] == cleared) visit(index);
}

/// Visits the cleared cells, each column's from the bottom up. A visit may change its own column.
template <RefillOrder Order, class Visit>
inline void forEachCleared(const Grid& grid, Range<int> rows, Visit visit) {
    const Lattice lattice(grid);
    const char* letters = Lattice::lettersOf(grid);
    const auto test = [&](Cell cell) { visitIfCleared(letters, lattice.indexOf(cell), visit); };

    if constexpr (Order == RefillOrder::LeftToRight) {
        for (int col = 0; col < lattice.width(); ++col) {
            for (int row = rows.most; row >= rows.least; --row) test({row, col});
        }
    } else if constexpr (Order == RefillOrder::DeepestThenLeftmost) {
        for (int row = rows.most; row >= rows.least; --row) {
            for (int col = 0; col < lattice.width(); ++col) test({row, col});
        }
    } else {
        // Every wave comes this way, so it is spared a branch at each cell.
        const auto isCleared = [=](int index) { return patterns::same(letters[index], cleared); };
        for (int row = rows.most; row >= rows.least; --row)
            lattice.forEachInRowFromRight(row, isCleared, visit);
    }
}

} // namespace detail

template <class Attachment>
bool Grid::replaceAll(Attachment& attachment) {
    auto& hits = attachment.hits();
    patterns::forEachMatched(*this, [&](int index) { hits.push_back(index); });
    attachment.beforeClearing();
    char* letters = cells_.data();
    for (const int index : hits) letters[index] = cleared;
    return !hits.empty();
}

template <RefillOrder Order, class Attachment>
bool Grid::drop(Attachment& attachment) {
    const int first = Lattice(*this).first();
    char* letters = cells_.data();
    bool found = false;
    detail::forEachCleared<Order>(*this, attachment.rowsToFill(), [&](int index) {
        if (!attachment.isHole(index)) return;
        detail::fillColumn(letters, first, index, attachment);
        found = true;
    });
    return found;
}

} // namespace gemline
