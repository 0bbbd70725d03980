#include "ui/app/FramePacer.hpp"

#include "support/Catch.hpp"

#include <chrono>

namespace gemline::test {
namespace {

using namespace std::chrono_literals;
using Drawn = ui::FramePacer::Drawn;
using Instant = ui::FramePacer::Clock::time_point;
using Interval = ui::FramePacer::Clock::duration;

/// The main loop, on a clock of its own.
struct PacedLoop {
    explicit PacedLoop(double hertz) { pacer.setRefreshRate(hertz); }

    void step(Drawn drawn) {
        const Instant began = now;
        now += work;
        if (refresh > 0ms) now += refresh - now.time_since_epoch() % refresh;
        const Instant due = pacer.nextStep(began, drawn);
        if (due > now) now = due + oversleep;
    }

    int stepsIn(Interval time, Drawn drawn) {
        int steps = 0;
        for (const Instant end = now + time; now < end; ++steps) step(drawn);
        return steps;
    }

    ui::FramePacer pacer;
    Instant now{1h};
    Interval work = 1ms;
    Interval oversleep = 0ms;
    Interval refresh = 0ms; ///< With vertical sync, each step waits for the next.
};

} // namespace

TEST_CASE("With vertical sync every refresh gets a frame") {
    const int hertz = GENERATE(30, 60, 75, 120, 144, 240);
    PacedLoop loop(hertz);
    loop.refresh = Interval(1s) / hertz;
    loop.oversleep = 1ms;
    loop.stepsIn(1s, Drawn::Action);
    for (int frame = 0; frame < 500; ++frame) {
        const Instant before = loop.now;
        loop.step(Drawn::Action);
        REQUIRE((loop.now - before).count() == loop.refresh.count());
    }
}

TEST_CASE("Without vertical sync the frame rate is just over the refresh rate") {
    const int hertz = GENERATE(60, 75, 144, 240);
    PacedLoop loop(hertz);
    loop.oversleep = GENERATE(0ms, 1ms);
    const int frames = loop.stepsIn(10s, Drawn::Action);
    CHECK(frames > hertz * 10);
    CHECK(frames < hertz * 10 * 105 / 100);
}

TEST_CASE("A refresh rate that is unknown or absurd still limits the frame rate") {
    CHECK(PacedLoop(0).stepsIn(1s, Drawn::Action) == 63);
    CHECK(PacedLoop(1e9).stepsIn(1s, Drawn::Action) < 525);
}

TEST_CASE("A stall is not made up with a burst of frames") {
    PacedLoop loop(60);
    loop.stepsIn(1s, Drawn::Action);
    loop.now += 1s;
    CHECK(loop.stepsIn(160ms, Drawn::Action) <= 11);
}

TEST_CASE("A fast monitor adds nothing to the cost of rest") {
    PacedLoop loop(GENERATE(60, 144, 240));
    loop.stepsIn(1s, Drawn::Action);
    loop.stepsIn(200ms, Drawn::Ambient);
    CHECK(loop.stepsIn(16s, Drawn::Ambient) == 1000);
    loop.stepsIn(2s, Drawn::Nothing);
    CHECK(loop.stepsIn(10s, Drawn::Nothing) == 200);
}

TEST_CASE("A gap between two reports of the mouse does not slow the pace") {
    PacedLoop loop(240);
    loop.stepsIn(1s, Drawn::Action);
    CHECK(loop.stepsIn(16ms, Drawn::Nothing) == 4);
}

} // namespace gemline::test
