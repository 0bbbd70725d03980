#include "support/Catch.hpp"
#include "support/Profiles.hpp"
#include "support/Scratch.hpp"
#include "ui/app/App.hpp"

#include <gemline/Random.hpp>

namespace gemline::test {
namespace {

using ui::PixelBox;
using ui::Placement;

constexpr PixelBox fullHd{{0, 30}, {1920, 1010}};

PixelBox openedAmong(const Scratch& data, const std::vector<PixelBox>& rooms,
                     std::optional<WindowSize> flag = {}) {
    Profile profile = profileIn(data);
    return ui::App(profile, {.size = flag}).placementAmong(rooms).box;
}

void leaveAt(const Scratch& data, Placement placement, std::optional<WindowSize> flag = {}) {
    Profile profile = profileIn(data);
    ui::App(profile, {.size = flag}).keepPlacement(placement);
}

} // namespace

TEST_CASE("The first window suits the screen and lies in its middle") {
    const Scratch data;
    CHECK(openedAmong(data, {fullHd}) == PixelBox{{320, 135}, {1280, 800}});
    CHECK(openedAmong(data, {{{0, 0}, {1366, 700}}}) == PixelBox{{55, 28}, {1256, 644}});
    CHECK(openedAmong(data, {{{0, 0}, {3840, 2080}}}) == PixelBox{{640, 240}, {2560, 1600}});
    CHECK(openedAmong(data, {{{5, 20}, {600, 400}}}) == PixelBox{{29, 36}, {552, 368}});
}

TEST_CASE("The window comes back where it was left, while that screen is there") {
    const Scratch data;
    constexpr PixelBox leftScreen{{-2560, 0}, {2560, 1440}};
    constexpr PixelBox left{{-2500, 100}, {2200, 1300}};
    leaveAt(data, {left});
    CHECK(openedAmong(data, {fullHd, leftScreen}) == left);
    CHECK(openedAmong(data, {fullHd}) == fullHd);
}

TEST_CASE("Wherever the window was left, it opens wholly on one screen") {
    const std::vector<PixelBox> rooms{fullHd, {{1920, -400}, {1080, 1880}}};
    const Scratch data;
    Profile profile = profileIn(data);
    ui::App app(profile, {});
    Random random(7);
    for (int trial = 0; trial < 2000; ++trial) {
        app.notePlacement({{{random.below(12'000) - 6000, random.below(8000) - 4000},
                            {random.below(5000), random.below(3000)}}});
        const PixelBox box = app.placementAmong(rooms).box;
        REQUIRE((overlapOf(box, rooms[0]) == box || overlapOf(box, rooms[1]) == box));
    }
}

TEST_CASE("A flag's size is kept to the pixel, and is not stored when the window is moved") {
    const Scratch data;
    constexpr WindowSize large{3840, 2160};
    CHECK(openedAmong(data, {fullHd}, large) == PixelBox{fullHd.corner, large});
    leaveAt(data, {{{40, 50}, large}}, large);
    CHECK(openedAmong(data, {fullHd}) == PixelBox{{40, 50}, {1280, 800}});
    leaveAt(data, {{{40, 50}, {900, 700}}}, large);
    CHECK(openedAmong(data, {fullHd}) == PixelBox{{40, 50}, {900, 700}});
}

TEST_CASE("A maximised window remembers its normal size, whichever is reported first") {
    static constexpr PixelBox normal{{100, 100}, {900, 700}};
    ui::PlacementWatch watch;
    watch.expect({normal});
    CHECK_FALSE(watch.advance(1, Placement{normal}));
    CHECK_FALSE(watch.advance(1, GENERATE(Placement{fullHd}, Placement{normal, true})));
    CHECK_FALSE(watch.advance(0.05F, Placement{fullHd, true}));
    CHECK(watch.advance(1, Placement{fullHd, true}) == Placement{normal, true});
    CHECK_FALSE(watch.advance(1, std::nullopt));
    CHECK_FALSE(watch.takeLatest());
}

TEST_CASE("A move just before the end is remembered") {
    ui::PlacementWatch watch;
    CHECK_FALSE(watch.advance(0.01F, Placement{fullHd}));
    CHECK(watch.takeLatest() == Placement{fullHd});
}

} // namespace gemline::test
