#include "ui/app/FullScreenWatch.hpp"

#include "support/Catch.hpp"

namespace gemline::test {

TEST_CASE("A system is given time to enter and leave full screen") {
    ui::FullScreenWatch watch;
    CHECK(watch.isWindowed());
    for (const bool isOn : {true, false}) {
        watch.expect(isOn);
        CHECK_FALSE(watch.advance(1, !isOn).has_value());
        CHECK_FALSE(watch.isWindowed());
        CHECK_FALSE(watch.advance(0.1F, isOn).has_value());
        CHECK(watch.isWindowed() == !isOn);
    }
}

TEST_CASE("The settings follow a full screen that the system refused or chose") {
    ui::FullScreenWatch watch;
    SECTION("Refused") {
        watch.expect(true);
        CHECK(watch.advance(5, false) == std::optional(false));
        CHECK(watch.isWindowed());
    }
    SECTION("Chosen, and reported once") {
        CHECK(watch.advance(0.1F, true) == std::optional(true));
        CHECK_FALSE(watch.advance(0.1F, true).has_value());
        CHECK(watch.expectsFullScreen());
    }
}

} // namespace gemline::test
