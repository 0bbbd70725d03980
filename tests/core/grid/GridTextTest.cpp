#include "support/Catch.hpp"
#include "support/Games.hpp"

namespace gemline::test {

TEST_CASE("A swap reads the same however it is typed") {
    const std::string text = GENERATE("3 4 right", " 3, 4, R ", "3\t4 Right", "3 4 3 5", "3,4 3,5");
    CHECK(parseSwap(text) == Swap{{2, 3}, Direction::Right});
}

TEST_CASE("Anything else is not a swap") {
    const std::string text =
        GENERATE("", "3 4", "3 right", "3 4 sideways", "3 4 4 5", "3 4 3 5 6", "99999999999 1 up");
    CHECK_FALSE(parseSwap(text));
}

TEST_CASE("A board with specials reads back as it was written") {
    CHECK(pictureOf(boardOf("r+g*b#/@xy")) == "r+g*b#/@xy");
    CHECK_THROWS_WITH(boardOf("x+"), says("not a row of gems"));
    CHECK_THROWS_WITH(boardOf("+r"), says("not a row of gems"));
    CHECK_THROWS_WITH(boardOf(std::string(33, 'r')), says("limit is 32"));
}

} // namespace gemline::test
