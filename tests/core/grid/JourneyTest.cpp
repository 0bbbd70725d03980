#include "core/grid/session/Journey.hpp"

#include "support/Catch.hpp"
#include "support/Levels.hpp"

namespace gemline::test {

TEST_CASE("Every level of the Journey can be won", "[slow]") {
    REQUIRE(journeyLength() == 80);
    for (int level = 1; level <= journeyLength(); ++level) {
        INFO(journeyLevel(level).card.name);
        CHECK(wonLevel(level).position().stars() >= 1);
    }
}

} // namespace gemline::test
