#pragma once

#include "core/util/Entropy.hpp"

#include <cmath>

namespace gemline::ui {

/// From 0 to 1, for a volume of the settings. Equal steps of that then sound about equal.
constexpr float gainOf(int volume) {
    return static_cast<float>(volume * volume) / 10'000;
}

/// How a cue is played this once.
struct Voice {
    float pitch = 1;
    float gain = 1;
};

/// `key` is in semitones. It is off by a few cents and a decibel or two, so that no two plays are
/// quite alike.
inline Voice voiceIn(int key, int volume) {
    const auto jitter = [] { return static_cast<float>(entropy().below(201) - 100) / 100; };
    return {std::exp2((static_cast<float>(key) + 0.06F * jitter()) / 12),
            gainOf(volume) * (0.88F + 0.12F * jitter())};
}

} // namespace gemline::ui
