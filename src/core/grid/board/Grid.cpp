#include <gemline/Grid.hpp>

#include "core/grid/board/Colours.hpp"
#include "core/grid/board/GridSteps.hpp"
#include "core/util/Entropy.hpp"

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

[[noreturn]] void refuse(const Grid& grid, Cell cell) {
    throw std::out_of_range(fmt::format("Row {}, column {} is outside the {} by {} grid", cell.row,
                                        cell.col, grid.height(), grid.width()));
}

int checkedIndex(const Grid& grid, Cell cell) {
    if (!sizeOf(grid).contains(cell)) refuse(grid, cell);
    return Lattice(grid).indexOf(cell);
}

/// The attachment of a grid that is letters and no more.
class BareLetters {
public:
    explicit BareLetters(const Grid& grid, Random* random = nullptr)
        : lattice_(grid), random_(random) {}

    std::vector<int>& hits() { return hits_; }
    static void beforeClearing() {}
    [[nodiscard]] Range<int> rowsToFill() const { return {0, lattice_.height() - 1}; }
    [[nodiscard]] int above(int index) const { return index - lattice_.stride(); }
    static bool isHole(int /*index*/) { return true; }
    static void fell(int /*from*/, int /*to*/) {}
    char newGem(int /*index*/) { return Grid::getRandomGem(*random_); }

private:
    Lattice lattice_;
    Random* random_;
    std::vector<int> hits_;
};

} // namespace

char Grid::getRandomGem() {
    return getRandomGem(entropy());
}

char Grid::getRandomGem(Random& random) {
    return anyLetterOf(gems, random);
}

Grid::Grid(int height, int width) : Grid(height, width, entropy()) {}

Grid::Grid(int height, int width, Random& random)
    : height_(checkedSide(height)), width_(checkedSide(width)),
      cells_(Lattice(height_, width_).storageSize(), margin) {
    fillBoard(random);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the published signature
Grid::Grid(std::vector<std::string> rows)
    : height_(checkedSide(std::ssize(rows))), width_(checkedSide(std::ssize(rows.front()))),
      cells_(Lattice(height_, width_).storageSize(), margin) {
    int rowNumber = 0;
    for (const std::string& row : rows) {
        if (std::ssize(row) != width_) {
            throw std::invalid_argument(fmt::format("Row {} has {} cells, but row 0 has {}",
                                                    rowNumber, row.size(), width_));
        }
        std::ranges::copy(row, cells_.data() + checkedIndex(*this, {rowNumber++, 0}));
    }
}

Grid::Grid(Grid&& other) noexcept
    : height_(std::exchange(other.height_, 0)), width_(std::exchange(other.width_, 0)),
      cells_(std::exchange(other.cells_, {})) {}

Grid& Grid::operator=(Grid&& other) noexcept {
    height_ = std::exchange(other.height_, 0);
    width_ = std::exchange(other.width_, 0);
    cells_ = std::exchange(other.cells_, {});
    return *this;
}

char Grid::at(int row, int col) const {
    return Lattice::lettersOf(*this)[checkedIndex(*this, {row, col})];
}

std::string Grid::toString() const {
    std::string text;
    for (int row = 0; row < height_; ++row)
        text.append(row > 0 ? "\n" : "").append(extractRow(row));
    return text;
}

std::string Grid::extractRow(int row) const {
    return {cells_.data() + checkedIndex(*this, {row, 0}), static_cast<std::size_t>(width_)};
}

std::string Grid::extractColumn(int col) const {
    std::string column(1, at(0, col));
    for (int row = 1; row < height_; ++row) column += at(row, col);
    return column;
}

void Grid::fillBoard() {
    fillBoard(entropy());
}

void Grid::fillBoard(Random& random) {
    const Lattice lattice(*this);
    char* letters = cells_.data();
    sizeOf(*this).forEachCell(
        [&](Cell cell) { letters[lattice.indexOf(cell)] = getRandomGem(random); });
}

std::string Grid::replaceSets(std::string_view line) {
    const std::string padding(2, margin);
    const std::string padded = padding + std::string(line) + padding;
    const char* cell = padded.data() + padding.size();
    std::string replaced(line);
    for (char& gem : replaced) {
        if (patterns::linesUp(gem, cell++, 1) != 0) gem = cleared;
    }
    return replaced;
}

void Grid::replaceAll() {
    BareLetters attachment(*this);
    replaceAll(attachment);
}

bool Grid::drop() {
    return drop(entropy());
}

bool Grid::drop(Random& random) {
    BareLetters attachment(*this, &random);
    return drop<RefillOrder::DeepestThenLeftmost>(attachment);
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
    return sizeOf(*this).contains(Swap{{row, col}, direction}) &&
           patterns::isMatchingSwap(cells_.data() + lattice.indexOf({row, col}),
                                    lattice.stepAlong(direction),
                                    lattice.stepAcross(direction)) != 0;
}

bool Grid::hasMoves() const {
    bool found = false;
    patterns::forEachMatchingSwap(*this, [&](Swap /*move*/) { found = true; });
    return found;
}

} // namespace gemline
