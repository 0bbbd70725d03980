#include "core/grid/board/Board.hpp"

#include "core/grid/board/Patterns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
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

void Board::exchange(const Swap& swap) {
    grid_.swap(swap.from.row, swap.from.col, swap.direction);
    const auto from = static_cast<std::size_t>(lattice().indexOf(swap.from));
    const auto to = static_cast<std::size_t>(lattice().indexOf(swap.to()));
    std::swap(specials_[from], specials_[to]);
    if (!hasTerrain()) return;
    std::swap(ground_[from].standing, ground_[to].standing);
    std::swap(ground_[from].fuse, ground_[to].fuse);
}

void Board::setFixture(Cell cell, Fixture fixture) {
    Fixture& old = ground_.at(static_cast<std::size_t>(lattice().indexOf(cell))).fixture;
    fixtureCount_ += (fixture != Fixture{} ? 1 : 0) - (old != Fixture{} ? 1 : 0);
    old = fixture;
}

int Board::countOf(Terrain family) const {
    return static_cast<int>(std::ranges::count_if(ground_, [family](Ground ground) {
        return familyOf(ground.floor) == family || familyOf(ground.standing) == family;
    }));
}

bool Board::isLegal(const Swap& swap, Combos combos) const {
    if (!hasTerrain() && grid_.isLegalSwap(swap.from.row, swap.from.col, swap.direction))
        return true;
    if (!size().contains(swap)) return false;
    const Tile from = at(swap.from);
    const Tile to = at(swap.to());
    if (!from.canMove() || !to.canMove()) return false;
    if (from == prismTile || to == prismTile) return from.isGem() && to.isGem();
    if (combos == Combos::On && from.special != Special::None && to.special != Special::None)
        return true;
    if (from.isGem() && to.isGem())
        return grid_.isLegalSwap(swap.from.row, swap.from.col, swap.direction);
    return from.isGem() ? makesMatch(swap) : to.isGem() && makesMatch(swap.reversed());
}

/// Whether the gem that moves lines up three, whatever it changes places with.
bool Board::makesMatch(Swap swap) const {
    const char* gem = Lattice::lettersOf(grid_) + lattice().indexOf(swap.from);
    return patterns::matchesAfterMove(gem, lattice().stepAlong(swap.direction),
                                      lattice().stepAcross(swap.direction)) != 0;
}

SwapList Board::legalSwaps(Combos combos) const {
    SwapList swaps;
    patterns::forEachMatchingSwap(grid_, [&](Swap swap) { swaps.push_back(swap); });
    if (hasTerrain())
        swaps.eraseIf(
            [&](Swap swap) { return !at(swap.from).canMove() || !at(swap.to()).canMove(); });
    const auto addAround = [&](int index) {
        addUnmatchedSwaps(lattice().cellAt(index), combos, swaps);
    };
    const Special* specials = specials_.data();
    if (combos == Combos::On) {
        lattice().forEachIndexWhere([=](int index) { return specials[index] != Special::None; },
                                    addAround);
    } else if (std::memchr(specials, static_cast<int>(Special::Prism), specials_.size()) !=
               nullptr) {
        lattice().forEachIndexWhere([=](int index) { return specials[index] == Special::Prism; },
                                    addAround);
    }
    for (std::size_t index = 0; index < ground_.size(); ++index) {
        if (layerOf(ground_[index].standing) == Layer::Loose) addAround(static_cast<int>(index));
    }
    return swaps;
}

/// Those of a special or a relic that the letters alone do not show.
void Board::addUnmatchedSwaps(Cell cell, Combos combos, SwapList& swaps) const {
    for (const Direction direction : allOf<Direction>()) {
        const Swap swap{cell, direction};
        if (!isLegal(swap, combos)) continue;
        const auto isListed = [&](Swap other) { return other == swap || other == swap.reversed(); };
        if (std::ranges::none_of(swaps, isListed)) swaps.push_back(swap);
    }
}

bool Board::isMatched(Cell cell) const {
    const char* letter = Lattice::lettersOf(grid_) + lattice().indexOf(cell);
    return patterns::isMatched(letter, lattice().stride()) != 0;
}

bool Board::hasMatch() const {
    const char* letters = Lattice::lettersOf(grid_);
    const patterns::Step stride = lattice().stride();
    return lattice().anyIndexWhere(
        [=](int index) { return patterns::isMiddleOfThree(letters + index, stride); });
}

int Board::gemCount() const {
    return size().countCellsWhere([&](Cell cell) { return at(cell).isGem(); });
}

int Board::specialCount() const {
    return static_cast<int>(std::ssize(specials_) - std::ranges::count(specials_, Special::None));
}

} // namespace gemline
