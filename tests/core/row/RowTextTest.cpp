#include "support/Catch.hpp"
#include "support/Games.hpp"

namespace gemline::test {

TEST_CASE("A position reads the same in any letter case and spacing") {
    const std::string text =
        GENERATE("BLUE 20 -> BLUE 10 |  | GREEN 5", "blue 20->Blue 10||green 5",
                 "\tBLUE20  ->  BLUE\t10 | |GREEN 5 \r");
    const RowPosition position = parseClassicPosition(text);
    CHECK(toString(position) == "BLUE 20 -> BLUE 10 |  | GREEN 5");
    CHECK(position.scores[Seat::One] == 60);
}

TEST_CASE("A bad position says what is wrong with it") {
    CHECK_THROWS_WITH(parseClassicPosition("BLUE 5 | GREEN 5"), says("saw 2 parts"));
    CHECK_THROWS_WITH(parseClassicPosition("RED 5 | | GREEN 5"), says("\"RED 5\" is not a gem"));
    CHECK_THROWS_WITH(parseClassicPosition("BLUE 5 -> | | GREEN 5"), says("is not a gem"));
    CHECK_THROWS_WITH(parseClassicPosition(" | | "), says("is not a gem"));
    CHECK_THROWS_WITH(parseClassicPosition(" | | GREEN 55"), says("0 to 50 points, not 55"));
    CHECK_THROWS_WITH(parseClassicPosition(" | | GREEN -5"), says("not -5"));
    CHECK_THROWS_WITH(parseClassicPosition(" | WILD 5 | GREEN 5"), says("not a Classic gem"));
    CHECK_THROWS_WITH(parseClassicPosition(singles(16, 5) + " | | GREEN 5"), says("game is over"));
    CHECK_THROWS_WITH(parseClassicPosition(singles(17, 5) + " | | GREEN 5"), says("at most 16"));
}

} // namespace gemline::test
