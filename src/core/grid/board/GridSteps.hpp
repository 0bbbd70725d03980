#pragma once

#include "core/grid/board/Patterns.hpp"
#include "core/util/Range.hpp"

#include <cstdint>

// The one implementation of Grid's replaceAll and drop. An *attachment* follows each step, and
// carries whatever stands on the letters: nothing in the library, and in a game the specials, the
// terrain and the record of the wave. It knows cells by their Lattice index, and has:
//
//   doomed()           the list, now empty, in which replaceAll gathers the cells of all sets
//   beforeClearing()   which may change that list while the letters still stand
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

/// Visits the holes, each column's from the bottom up. A visit may fill those above it.
template <class IsHole, class Visit>
void forEachHole(Lattice lattice, Range<int> rows, RefillOrder order, IsHole isHole, Visit visit) {
    const auto test = [&](int row, int col) {
        if (const int index = lattice.indexOf({row, col}); isHole(index)) visit(index);
    };

    const int lastCol = lattice.width() - 1;
    if (order == RefillOrder::LeftToRight) {
        for (int col = 0; col <= lastCol; ++col) {
            for (int row = rows.most; row >= rows.least; --row) test(row, col);
        }
        return;
    }
    const bool fromRight = order == RefillOrder::DeepestThenRightmost;
    for (int row = rows.most; row >= rows.least; --row) {
        for (int step = 0; step <= lastCol; ++step) test(row, fromRight ? lastCol - step : step);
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

template <class Attachment>
bool Grid::drop(Attachment& attachment, RefillOrder order) {
    const Lattice lattice(*this);
    char* letters = cells_.data();
    const auto isHole = [&](int index) {
        return letters[index] == cleared && attachment.isHole(index);
    };
    bool found = false;
    detail::forEachHole(lattice, attachment.rowsToFill(), order, isHole, [&](int hole) {
        for (int from = attachment.above(hole); from >= lattice.first();
             from = attachment.above(from)) {
            if (isHole(from)) continue;
            letters[hole] = letters[from];
            attachment.fell(from, hole);
            hole = attachment.above(hole);
        }
        for (; hole >= lattice.first(); hole = attachment.above(hole)) {
            letters[hole] = attachment.newGem(hole);
        }
        found = true;
    });
    return found;
}

} // namespace gemline
