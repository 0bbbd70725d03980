#include "ui/sound/Sound.hpp"

#include "support/Catch.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

namespace gemline::test {
namespace {

int zeroCrossings(const std::vector<std::int16_t>& samples) {
    int crossings = 0;
    for (std::size_t i = 1; i < ui::samplesASecond / 25; ++i)
        crossings += (samples[i - 1] < 0) != (samples[i] < 0) ? 1 : 0;
    return crossings;
}

} // namespace

TEST_CASE("Every sound is distinct and soft and neither starts nor ends with a click") {
    std::set<std::vector<std::int16_t>> sounds;
    for (int sound = 0; sound <= static_cast<int>(ui::Sound::Loss); ++sound) {
        const auto samples = ui::synthesise({static_cast<ui::Sound>(sound)});
        checkWithin(std::ranges::max(samples), {2000, 20'000});
        CHECK(samples.front() == 0);
        CHECK(std::abs(samples.back()) < 20);
        CHECK(sounds.insert(samples).second);
    }
}

TEST_CASE("A match's pitch climbs with the cascade") {
    for (int step = 1; step <= ui::highestStep; ++step) {
        CHECK(zeroCrossings(ui::synthesise({ui::Sound::Match, step})) >
              zeroCrossings(ui::synthesise({ui::Sound::Match, step - 1})));
    }
}

} // namespace gemline::test
