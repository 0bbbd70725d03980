#include "core/grid/text/GridFile.hpp"
#include "core/system/Files.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"
#include "support/Scratch.hpp"

namespace gemline::test {
namespace {

/// The board, or "line: reason".
std::string reading(std::string_view bytes) {
    const Scratch scratch;
    try {
        return Grid::createGrid(scratch.write("grid.txt", bytes)).toString();
    } catch (const GridFileError& error) {
        CHECK(error.path() == scratch / "grid.txt");
        return std::to_string(error.line()) + ": " + error.what();
    }
}

std::string readingInAProgram(std::string_view text) {
    try {
        return pictureOf(Board(gemsIn(parseGridFile(text, "a", GridDialect::Everyday))));
    } catch (const GridFileError& error) {
        return std::to_string(error.line()) + ": " + error.what();
    }
}

} // namespace

TEST_CASE("The programs read a board without a header or with numbered columns") {
    const std::string text = GENERATE(
        "rgby\ngbyr\n", "R G B Y\r\n\r\ng b y r", "2×4\nrgby\ngbyr", "1,2,3,4\nr,g,b,y\ng,b,y,r\n",
        "2 4\n0;1;2;3\nr;g;b;y\ng;b;y;r\n", "    1  2  3  4\n 1  r  g  b  y\n 2  g  b  y  r\n");
    CHECK(readingInAProgram(text) == "rgby/gbyr");
}

TEST_CASE("The programs read a board that has passed through another program") {
    const std::string text = GENERATE("2\u00A04\nr\u00A0g b y\ng b y r", "> 2 4\n>\n> rgby\n> gbyr",
                                      "sep=,\nr,g,b,y\ng,b,y,r", "“rgby”\n“gbyr”");
    CHECK(readingInAProgram(text) == "rgby/gbyr");
}

TEST_CASE("The programs say what is wrong with a board without a header") {
    CHECK(readingInAProgram("rgby\ngby\n") == "2: There was not enough colums. Saw 3 need 4");
    CHECK_THAT(readingInAProgram("rgby\ngbqr\n"), says("'q' at row 2, column 3"));
    CHECK_THAT(readingInAProgram("rgby\ngbyr and more\n"), says("2: This line is not a row"));
    CHECK(readingInAProgram("a b\nyy\nbb") == "1: The size values were not numeric!");
    CHECK(readingInAProgram("\n") == "1: No dimensions to read");
}

TEST_CASE("The programs name an empty cell of a spreadsheet") {
    CHECK_THAT(readingInAProgram("2,3,\nr,g,b\ng,,r\n"),
               says("3: The cell at row 2, column 2 is empty"));
    CHECK_THAT(readingInAProgram(";r;g;b\n;;b;r\n"), says("row 2, column 1 is empty"));
    CHECK_THAT(readingInAProgram("r\tg\t\ng\tb\tr\n"), says("row 1, column 3 is empty"));
}

TEST_CASE("createGrid keeps to the specification where the programs forgive") {
    CHECK(reading("rgby\ngbyr\n") == "1: The size values were not numeric!");
    CHECK(reading("1,2,3,4\nr,g,b,y\n") == "1: The size values were not numeric!");
    CHECK(reading("2,3,\nr,g,b\ng,,r\n") == "3: There was not enough colums. Saw 2 need 3");
}

TEST_CASE("Grid files give the specification's sample output") {
    CHECK(reading("4 2\nyr\nby\nbb\nrr\n") == "yr\nby\nbb\nrr");
    CHECK(reading("") == "1: No dimensions to read");
    CHECK(reading("two three\nyrb\n") == "1: The size values were not numeric!");
    CHECK(reading("10 2\nyr\nby\nbb\nrr\ngg\n") == "6: There was not enough rows! Saw 5 need 10");
    CHECK(reading("2 12\nyr\nby\n") == "2: There was not enough colums. Saw 2 need 12");
    CHECK(reading("2 2\nyrg\nbyg\nbbg\n") == "yr\nby");
}

TEST_CASE("A saved grid has the exact form and loads the same") {
    const Scratch scratch;
    const Grid grid = gridOf("rryryb/yybgbg/yrrbrb/yyryrr/brgbgr");
    CHECK(grid.save(scratch / "grid.txt"));
    CHECK(bytesOf(scratch / "grid.txt") == "5 6\nrryryb\nyybgbg\nyrrbrb\nyyryrr\nbrgbgr\n");
    CHECK(Grid::createGrid(scratch / "grid.txt") == grid);
    CHECK_FALSE(grid.save(scratch / "missing/grid.txt"));
}

TEST_CASE("A file as people save or type it gives the same board") {
    const std::string text =
        GENERATE("2 3\nyrb\nbry",
                 "\xEF\xBB\xBF"
                 "2 3\r\nyrb\r\nbry\r\n",
                 "2 3\ryrb\rbry\r", "\n\n  2\t3 \n\n\tyrb\n\n bry\n\n", "2x3\ny r b\nb r y\n",
                 "2 X 3\nyrb\nbry\n", "2,3,\ny,r,b\nb,r,y\n,,\n", "2;3\ny; r; b\nb; r; y\n",
                 "My board\n2 3\nyrb\nbry\n", "2x3 example\n2 3\nyrb\nbry\n",
                 "\"2\",\"3\"\n\"y\",\"r\",\"b\"\n\"b\",\"r\",\"y\"\n");
    CHECK(reading(text) == "yrb\nbry");
    CHECK(warningAbout(parseGridFile(withoutByteOrderMark(text), "a")).empty());
}

TEST_CASE("A size outside the limit is refused from the header alone") {
    const std::string size = GENERATE("0", "-3", "4097", "99999999999999999999999");
    CHECK(reading(size + " 3\n") ==
          "1: The number of rows must be from 1 to 4096. Saw \"" + size + "\"");
    CHECK_THAT(reading("3 " + size + "\n"), says("number of columns"));
    CHECK_THAT(reading("4096 4096\nr\n"), says("Saw 1 need 4096"));
}

TEST_CASE("A file that is not UTF-8 text is refused as such") {
    CHECK_THAT(reading(std::string("\xFF\xFE"
                                   "2\0 \0"
                                   "3\0",
                                   8)),
               says("not UTF-8 text"));
    CHECK_THAT(reading("Caf\xE9\n1 1\nr\n"), says("not UTF-8 text"));
}

TEST_CASE("The programs fold case and name a letter that is no gem") {
    CHECK(gemsIn(parseGridFile("1 3\nRgX", "a")).toString() == "rgx");
    CHECK(reading("1 3\nRq?") == "Rq?");
    CHECK_THROWS_WITH(gemsIn(parseGridFile("2 2\nrg\nrQ", "a")), says("'Q' at row 2, column 2"));
    CHECK_THROWS_WITH(gemsIn(parseGridFile("1 2\nr\x1b", "a")),
                      says("The character at row 1, column 2"));
}

TEST_CASE("Ignored text is warned of with its line") {
    CHECK_THAT(warningAbout(parseGridFile("2 2\nrg\nbyr\n", "a")), says("a:3: warning"));
    CHECK_THAT(warningAbout(parseGridFile("1 2\nr g b\n", "a")), says("a:2: warning"));
    CHECK_THAT(warningAbout(parseGridFile("1 2\nrg\n\nby\n", "a")), says("a:4: warning"));
}

} // namespace gemline::test
