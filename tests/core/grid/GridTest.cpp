#include "support/Catch.hpp"
#include "support/Games.hpp"

#include <gemline/Grid.hpp>

#include <set>

namespace gemline::test {
namespace {

std::string replacedAll(std::string_view picture) {
    Grid grid = gridOf(picture);
    grid.replaceAll();
    return pictureOf(Board(grid));
}

} // namespace

TEST_CASE("A new grid is full of the four gems") {
    Grid grid(20, 30);
    CHECK(grid.height() == 20);
    CHECK(grid.width() == 30);
    const Grid first = grid;
    grid.fillBoard();
    CHECK_FALSE(grid == first);
    const std::string text = grid.toString() + Grid::getRandomGem();
    CHECK(std::set(text.begin(), text.end()) == std::set{'r', 'g', 'b', 'y', '\n'});
}

TEST_CASE("A size past the limits is refused") {
    CHECK_THROWS_AS(Grid(0, 5), std::out_of_range);
    CHECK_THROWS_AS(Grid(5, -1), std::out_of_range);
    CHECK_THROWS_AS(Grid(4097, 1), std::out_of_range);
    CHECK_THROWS_AS(Grid(2'000'000'000, 2'000'000'000), std::out_of_range);
    CHECK_THROWS_AS(Grid(std::vector<std::string>{}), std::out_of_range);
    CHECK_THROWS_AS(gridOf("rg/b"), std::invalid_argument);
    CHECK(Grid(4096, 1).height() == 4096);
}

TEST_CASE("Rows and columns are extracted from index 0 with any letters kept") {
    const Grid grid = gridOf("yrb/bQy");
    CHECK(grid.toString() == "yrb\nbQy");
    CHECK(grid.extractRow(1) == "bQy");
    CHECK(grid.extractColumn(0) == "yb");
    CHECK_THROWS_AS(grid.extractRow(2), std::out_of_range);
    CHECK_THROWS_AS(grid.extractColumn(-1), std::out_of_range);
}

TEST_CASE("replaceSets marks every run of three or more") {
    CHECK(Grid::replaceSets("").empty());
    CHECK(Grid::replaceSets("rrgg") == "rrgg");
    CHECK(Grid::replaceSets("rrrr") == "xxxx");
    CHECK(Grid::replaceSets("rrrgbbb") == "xxxgxxx");
    CHECK(Grid::replaceSets("gyyyrrrb") == "gxxxxxxb");
}

TEST_CASE("replaceAll marks crossing runs and none that wrap round") {
    CHECK(replacedAll("bbb/bgg/bgg") == "xxx/xgg/xgg");
    CHECK(replacedAll("grg/rrr/grg") == "gxg/xxx/gxg");
    CHECK(replacedAll("grr/rgb") == "grr/rgb");
}

TEST_CASE("drop keeps the order of a column and fills its top") {
    Grid column = gridOf("r/g/x");
    CHECK(column.drop());
    CHECK(column.extractColumn(0).substr(1) == "rg");
    CHECK(column.at(0, 0) != 'x');
    CHECK_FALSE(column.drop());
    CHECK(gridOf("xx/rg").drop());
}

TEST_CASE("drop draws its gems in the order of 1.0.0") {
    Grid grid = gridOf("rgxb/xxby/gxyx/xbxr");
    Random random(1);
    grid.drop(random);
    CHECK(grid == gridOf("bygy/bgyb/rgby/gbyr"));
}

TEST_CASE("swap exchanges neighbours whether or not they match") {
    Grid grid = gridOf("rg/by");
    grid.swap(0, 0, Grid::RIGHT);
    grid.swap(0, 0, Grid::DOWN);
    grid.swap(1, 1, Grid::UP);
    grid.swap(1, 1, Grid::LEFT);
    CHECK(grid.toString() == "by\nrg");
}

TEST_CASE("A swap off the board throws and changes nothing") {
    Grid grid = gridOf("rgb/byr");
    CHECK_THROWS_AS(grid.swap(0, 2, Grid::UP), std::out_of_range);
    CHECK_THROWS_AS(grid.swap(0, 2, Grid::RIGHT), std::out_of_range);
    CHECK_THROWS_AS(grid.swap(-100, 2, Grid::UP), std::out_of_range);
    CHECK_THROWS_AS(grid.swap(0, 200, Grid::UP), std::out_of_range);
    CHECK_THROWS_AS(grid.swap(std::numeric_limits<int>::max(), 0, Grid::DOWN), std::out_of_range);
    CHECK_THROWS_AS(grid.swap(0, 0, static_cast<Direction>(9)), std::out_of_range);
    CHECK_FALSE(grid.isLegalSwap(0, std::numeric_limits<int>::min(), Grid::LEFT));
    CHECK(grid == gridOf("rgb/byr"));
}

TEST_CASE("A grid that has been moved from is empty and safe to use") {
    Grid grid = gridOf("rrgr");
    Grid other = std::move(grid);
    // NOLINTBEGIN(bugprone-use-after-move): that use is what is tested
    CHECK(grid.height() == 0);
    CHECK(grid.toString().empty());
    CHECK_FALSE(grid.hasMoves());
    grid.fillBoard();
    grid.replaceAll();
    CHECK_FALSE(grid.drop());
    CHECK_THROWS_AS(grid.at(0, 0), std::out_of_range);
    CHECK_THROWS_AS(grid.extractColumn(0), std::out_of_range);
    grid = std::move(other);
    CHECK(other.width() == 0);
    // NOLINTEND(bugprone-use-after-move)
    CHECK(grid == gridOf("rrgr"));
}

TEST_CASE("Cleared cells never match and never move") {
    CHECK_FALSE(gridOf("xxrx").hasMoves());
    CHECK_FALSE(gridOf("rrxr").hasMoves());
    CHECK(gridOf("rrgr").hasMoves());
    CHECK_FALSE(gridOf("yrb/bry").hasMoves());
}

} // namespace gemline::test
