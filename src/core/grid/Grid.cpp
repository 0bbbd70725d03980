#include <gemline/Grid.hpp>

#include "core/Entropy.hpp"
#include "core/grid/Gravity.hpp"
#include "core/grid/Patterns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace gemline {
namespace {

int checkedSide(long long side) {
    if (side >= 1 && side <= Grid::maxSide) return static_cast<int>(side);
    throw std::out_of_range(
        fmt::format("A grid has 1 to {} cells a side, not {}", Grid::maxSide, side));
}

int checkedIndex(const Grid& grid, Cell cell) {
    const Lattice lattice(grid);
    if (lattice.contains(cell)) return lattice.indexOf(cell);
    throw std::out_of_range(fmt::format("Row {}, column {} is outside the {} by {} grid", cell.row,
                                        cell.col, grid.height(), grid.width()));
}

} // namespace

char Grid::getRandomGem() {
    return getRandomGem(entropy());
}

char Grid::getRandomGem(Random& random) {
    return gems[static_cast<std::size_t>(random.below(static_cast<int>(gems.size())))];
}

Grid::Grid(int height, int width) : Grid(height, width, entropy()) {}

Grid::Grid(int height, int width, Random& random)
    : height_(checkedSide(height)), width_(checkedSide(width)),
      cells_(Lattice(height_, width_).storageSize(), cleared) {
    fillBoard(random);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the published signature
Grid::Grid(std::vector<std::string> rows)
    : height_(checkedSide(std::ssize(rows))), width_(checkedSide(std::ssize(rows.front()))),
      cells_(Lattice(height_, width_).storageSize(), cleared) {
    int rowNumber = 0;
    for (const std::string& row : rows) {
        if (std::ssize(row) != width_) {
            throw std::invalid_argument(fmt::format("Row {} has {} cells, but row 0 has {}",
                                                    rowNumber, row.size(), width_));
        }
        std::ranges::copy(row, cells_.data() + checkedIndex(*this, {rowNumber++, 0}));
    }
}

char Grid::at(int row, int col) const {
    return Lattice::lettersOf(*this)[checkedIndex(*this, {row, col})];
}

std::string Grid::toString() const {
    std::string text = extractRow(0);
    for (int row = 1; row < height_; ++row) text.append("\n").append(extractRow(row));
    return text;
}

std::string Grid::extractRow(int row) const {
    return {cells_.data() + checkedIndex(*this, {row, 0}), static_cast<std::size_t>(width_)};
}

std::string Grid::extractColumn(int col) const {
    std::string column;
    for (int row = 0; row < height_; ++row) column += at(row, col);
    return column;
}

void Grid::fillBoard() {
    fillBoard(entropy());
}

void Grid::fillBoard(Random& random) {
    const Lattice lattice(*this);
    char* letters = cells_.data();
    lattice.forEachCell([&](Cell cell) { letters[lattice.indexOf(cell)] = getRandomGem(random); });
}

std::string Grid::replaceSets(std::string_view line) {
    std::string replaced;
    while (!line.empty()) {
        const std::size_t run = std::min(line.find_first_not_of(line.front()), line.size());
        replaced.append(run, run >= 3 ? cleared : line.front());
        line.remove_prefix(run);
    }
    return replaced;
}

void Grid::replaceAll() {
    const Grid original = *this;
    char* letters = cells_.data();
    patterns::forEachMatched(original, [letters](int index) { letters[index] = cleared; });
}

bool Grid::drop() {
    return drop(entropy());
}

bool Grid::drop(Random& random) {
    const Lattice lattice(*this);
    char* letters = cells_.data();
    const auto isEmpty = [letters](int index) { return letters[index] == cleared; };
    const auto move = [letters](int from, int to) { letters[to] = letters[from]; };

    bool filled = false;
    for (int row = height_ - 1; row >= 0; --row) {
        for (int col = 0; col < width_; ++col) {
            if (!isEmpty(lattice.indexOf({row, col}))) continue;
            int hole = collapseColumn(lattice, lattice.indexOf({row, col}), isEmpty, move);
            for (; hole >= lattice.first(); hole -= lattice.stride()) {
                letters[hole] = getRandomGem(random);
            }
            filled = true;
        }
    }
    return filled;
}

// NOLINTNEXTLINE(bugprone-exception-escape): a move in the game, not a swap of two objects
void Grid::swap(int row, int col, Direction direction) {
    const int from = checkedIndex(*this, {row, col});
    const int to = checkedIndex(*this, neighbour({row, col}, direction));
    char* letters = cells_.data();
    std::swap(letters[from], letters[to]);
}

bool Grid::isLegalSwap(int row, int col, Direction direction) const {
    const Lattice lattice(*this);
    const Swap move{{row, col}, direction};
    if (!lattice.contains(move)) return false;
    const int from = lattice.indexOf(move.from);
    const int across = move.to().row == row ? lattice.stride() : 1;
    return patterns::isMatchingSwap(cells_.data() + from, lattice.indexOf(move.to()) - from,
                                    across) != 0;
}

bool Grid::hasMoves() const {
    bool found = false;
    patterns::forEachMatchingSwap(*this, [&](Swap /*move*/) { found = true; });
    return found;
}

} // namespace gemline
