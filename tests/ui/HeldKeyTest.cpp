#include "ui/controls/HeldKey.hpp"

#include "support/Catch.hpp"

namespace gemline::test {
namespace {

void passFrames(ui::HeldKey& held, int frames, float seconds = 1.F / 60) {
    for (int frame = 0; frame < frames; ++frame) held.nextFrame(seconds);
}

} // namespace

TEST_CASE("A held key repeats until it is let go") {
    ui::HeldKey held;
    CHECK_FALSE(held.goesDown(ui::Key::Enter));
    passFrames(held, 30);

    SECTION("A repeat comes with no release") {
        CHECK(held.goesDown(ui::Key::Enter));
    }
    SECTION("A repeat comes just after a false release") {
        held.goesUp();
        passFrames(held, GENERATE(0, 1, 2));
        CHECK(held.goesDown(ui::Key::Enter));
        CHECK(held.goesDown(ui::Key::Enter));
    }
    SECTION("A press after a real release is new") {
        held.goesUp();
        passFrames(held, 3);
        CHECK_FALSE(held.goesDown(ui::Key::Enter));
    }
    SECTION("Another key is new") {
        CHECK_FALSE(held.goesDown(ui::Key::Space));
    }
}

TEST_CASE("A hold is known on a slow machine too, and one stall is no hold") {
    ui::HeldKey held;
    CHECK_FALSE(held.goesDown(ui::Key::Enter));
    SECTION("Ten frames a second") {
        passFrames(held, 3, 0.1F);
        CHECK(held.goesDown(ui::Key::Enter));
        held.goesUp();
        CHECK(held.goesDown(ui::Key::Enter));
    }
    SECTION("A stall") {
        passFrames(held, 1, 5);
        CHECK_FALSE(held.goesDown(ui::Key::Enter));
    }
}

TEST_CASE("A fast monitor's many frames do not make a tap a hold") {
    const float frame = GENERATE(1.F / 144, 1.F / 240);
    ui::HeldKey held;
    CHECK_FALSE(held.goesDown(ui::Key::Enter));
    passFrames(held, 12, frame);
    CHECK_FALSE(held.goesDown(ui::Key::Enter));
    passFrames(held, 60, frame);
    CHECK(held.goesDown(ui::Key::Enter));
}

TEST_CASE("A key is down from its press to its release") {
    ui::HeldKey held;
    CHECK_FALSE(held.goesDown(ui::Key::F11));
    CHECK(held.isDown(ui::Key::F11));
    CHECK_FALSE(held.isDown(ui::Key::Enter));
    held.goesUp();
    CHECK_FALSE(held.isDown(ui::Key::F11));
}

TEST_CASE("Quick taps are all new presses even if a release is lost") {
    ui::HeldKey held;
    for (int tap = 0; tap < 20; ++tap) {
        CHECK_FALSE(held.goesDown(ui::Key::Enter));
        passFrames(held, 2);
        if (tap % 2 == 0) held.goesUp();
    }
}

} // namespace gemline::test
