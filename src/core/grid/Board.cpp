#include "core/grid/Board.hpp"

#include "core/grid/Patterns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace gemline {

Board::Board(Grid grid) : grid_(std::move(grid)) {
    if (std::max(grid_.height(), grid_.width()) > maxBoardSide) {
        throw std::out_of_range(
            fmt::format("A {} by {} board is too large to play. The limit is {} a side",
                        grid_.height(), grid_.width(), maxBoardSide));
    }
    specials_.resize(lattice().storageSize());
}

Board Board::empty(int height, int width) {
    const std::string row(static_cast<std::size_t>(width), cleared);
    return Board(Grid(std::vector(static_cast<std::size_t>(height), row)));
}

void Board::exchange(Swap swap) {
    grid_.swap(swap.from.row, swap.from.col, swap.direction);
    Special* specials = specials_.data();
    std::swap(specials[lattice().indexOf(swap.from)], specials[lattice().indexOf(swap.to())]);
}

bool Board::isLegal(Swap swap) const {
    if (!size().contains(swap)) return false;
    const Tile from = at(swap.from);
    const Tile to = at(swap.to());
    if (from.special == Special::Prism || to.special == Special::Prism) {
        return !from.isEmpty() && !to.isEmpty();
    }
    return grid_.isLegalSwap(swap.from.row, swap.from.col, swap.direction);
}

SwapList Board::legalSwaps() const {
    SwapList swaps;
    patterns::forEachMatchingSwap(grid_, [&](Swap swap) { swaps.push_back(swap); });
    const Special* specials = specials_.data();
    lattice().forEachIndexWhere([=](int index) { return specials[index] == Special::Prism; },
                                [&](int index) { addPrismSwaps(lattice().cellAt(index), swaps); });
    return swaps;
}

void Board::addPrismSwaps(Cell prism, SwapList& swaps) const {
    for (const Direction direction : allOf<Direction>()) {
        const Swap swap{prism, direction};
        if (!isLegal(swap)) continue;
        const bool backwards = direction == Direction::Up || direction == Direction::Left;
        const bool listedByTheOther = backwards && at(swap.to()).special == Special::Prism;
        if (!listedByTheOther) swaps.push_back(swap);
    }
}

bool Board::isMatched(Cell cell) const {
    const char* letter = Lattice::lettersOf(grid_) + lattice().indexOf(cell);
    return patterns::isMatched(letter, lattice().stride()) != 0;
}

bool Board::hasMatch() const {
    bool found = false;
    patterns::forEachMatched(grid_, [&](int /*index*/) { found = true; });
    return found;
}

int Board::gemCount() const {
    int count = 0;
    size().forEachCell([&](Cell cell) { count += at(cell).isEmpty() ? 0 : 1; });
    return count;
}

int Board::specialCount() const {
    return static_cast<int>(std::ssize(specials_) - std::ranges::count(specials_, Special::None));
}

} // namespace gemline
