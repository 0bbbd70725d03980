#include "core/standing/Glicko.hpp"

#include "support/Catch.hpp"

#include <array>
#include <cmath>

namespace gemline::test {

TEST_CASE("Glicko-2 gives the figures of the worked example in Glickman's paper", "[rating]") {
    const auto period =
        std::to_array<RatedResult>({{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}});
    const GlickoRating after = ratingAfter({1500, 200, 0.06}, period);
    // The paper rounds at every step, and so may be out by one in its last digit.
    CHECK(std::abs(after.value - 1464.06) < 0.015);
    CHECK(std::abs(after.deviation - 151.52) < 0.01);
    CHECK(std::abs(after.volatility - 0.05999) < 0.00001);
}

TEST_CASE("A result that nobody expected makes a rating more volatile", "[rating]") {
    const GlickoRating settled{1000, 50, 0.06};
    const auto upset = std::to_array<RatedResult>({{{2000, 30}, 1}, {{2000, 30}, 1}});
    CHECK(ratingAfter(settled, upset).volatility > settled.volatility);
}

} // namespace gemline::test
