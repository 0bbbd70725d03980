#include "ui/sound/Sound.hpp"

#include "support/Catch.hpp"

#include <algorithm>
#include <array>
#include <complex>
#include <cstdlib>
#include <numbers>
#include <numeric>
#include <set>

namespace gemline::test {
namespace {

/// In semitones above middle C. Softer voices below the tune do not sway it.
int loudestPitchOf(const std::vector<std::int16_t>& samples) {
    std::array<int, 48> pitches{};
    std::iota(pitches.begin(), pitches.end(), 0);
    return std::ranges::max(pitches, {}, [&](int pitch) {
        const double turn =
            2 * std::numbers::pi * 261.63 * std::exp2(pitch / 12.0) / ui::samplesASecond;
        std::complex<double> sum;
        for (std::size_t i = 0; i < ui::samplesASecond / 25; ++i)
            sum += std::polar(1.0, turn * static_cast<double>(i)) * static_cast<double>(samples[i]);
        return std::abs(sum);
    });
}

} // namespace

TEST_CASE("Every sound is distinct and soft and neither starts nor ends with a click") {
    std::set<std::vector<std::int16_t>> sounds;
    for (int sound = 0; sound <= static_cast<int>(ui::Sound::Award); ++sound) {
        const auto samples = ui::synthesise({static_cast<ui::Sound>(sound)});
        checkWithin(std::ranges::max(samples), {2000, 20'000});
        CHECK(samples.front() == 0);
        CHECK(std::abs(samples.back()) < 20);
        CHECK(sounds.insert(samples).second);
    }
}

TEST_CASE("A match's pitch climbs with the cascade") {
    for (int step = 1; step <= ui::highestStep; ++step) {
        CHECK(loudestPitchOf(ui::synthesise({ui::Sound::Match, step})) >
              loudestPitchOf(ui::synthesise({ui::Sound::Match, step - 1})));
    }
}

} // namespace gemline::test
