#include "support/Catch.hpp"
#include "support/Games.hpp"

#include <algorithm>

// The engine against the plainest code that could do its job, on every size up to 12x12.
namespace gemline::test {
namespace {

template <class Check>
void forManyGrids(Check check) {
    Random random(1);
    for (std::size_t height = 1; height <= 12; ++height) {
        for (std::size_t width = 1; width <= 12; ++width) {
            for (const std::string_view letters : {"rg", "rgbx", "rgbyopw"}) {
                std::vector rows(height, std::string(width, ' '));
                const auto draw = [&] {
                    return letters.begin()[random.below(static_cast<int>(letters.size()))];
                };
                for (std::string& row : rows) std::ranges::generate(row, draw);
                check(Grid(rows));
            }
        }
    }
}

bool isInRun(const Grid& grid, Cell cell) {
    return grid.at(cell.row, cell.col) != 'x' &&
           (Grid::replaceSets(grid.extractRow(cell.row)).begin()[cell.col] == 'x' ||
            Grid::replaceSets(grid.extractColumn(cell.col)).begin()[cell.row] == 'x');
}

bool isLegalByTrial(Grid grid, Swap swap) {
    if (!sizeOf(grid).contains(swap)) return false;
    const char moved = grid.at(swap.from.row, swap.from.col);
    const char displaced = grid.at(swap.to().row, swap.to().col);
    grid.swap(swap.from.row, swap.from.col, swap.direction);
    return moved != displaced && moved != 'x' && displaced != 'x' &&
           (isInRun(grid, swap.from) || isInRun(grid, swap.to()));
}

} // namespace

TEST_CASE("replaceSets marks just the runs of three or more") {
    forManyGrids([](const Grid& grid) {
        const std::string row = grid.extractRow(0);
        std::string expected;
        for (std::string_view rest = row; !rest.empty();) {
            const std::size_t run = std::min(rest.find_first_not_of(rest.front()), rest.size());
            expected.append(run, run >= 3 ? 'x' : rest.front());
            rest.remove_prefix(run);
        }
        REQUIRE(Grid::replaceSets(row) == expected);
    });
}

TEST_CASE("replaceAll is replaceSets over every row and column") {
    forManyGrids([](const Grid& grid) {
        Grid marked = grid;
        marked.replaceAll();
        sizeOf(grid).forEachCell([&](Cell cell) {
            REQUIRE(marked.at(cell.row, cell.col) ==
                    (isInRun(grid, cell) ? 'x' : grid.at(cell.row, cell.col)));
        });
    });
}

TEST_CASE("Dropping agrees with brute force") {
    forManyGrids([](const Grid& grid) {
        Grid dropped = grid;
        Random random(1);
        REQUIRE(dropped.drop(random) == (grid.toString().find('x') != std::string::npos));
        REQUIRE(dropped.toString().find('x') == std::string::npos);
        for (int col = 0; col < grid.width(); ++col) {
            std::string survivors = grid.extractColumn(col);
            std::erase(survivors, 'x');
            REQUIRE(dropped.extractColumn(col).ends_with(survivors));
        }
    });
}

TEST_CASE("Legal moves agree with brute force") {
    forManyGrids([](const Grid& grid) {
        int legal = 0;
        sizeOf(grid).forEachCell([&](Cell cell) {
            for (const Direction direction : allOf<Direction>()) {
                const bool expected = isLegalByTrial(grid, {cell, direction});
                REQUIRE(grid.isLegalSwap(cell.row, cell.col, direction) == expected);
                legal += expected ? 1 : 0;
            }
        });
        const SwapList listed = Board(grid).legalSwaps();
        REQUIRE(2 * listed.size() == legal);
        REQUIRE(std::ranges::all_of(listed, [&](Swap swap) { return isLegalByTrial(grid, swap); }));
        REQUIRE(grid.hasMoves() == (legal > 0));
    });
}

} // namespace gemline::test
