#pragma once

#include <compare>
#include <cstdint>
#include <vector>

namespace gemline::ui {

enum class Sound : std::uint8_t {
    Select,
    Swap,
    Refuse,
    Match,
    Made,
    Flame,
    Star,
    Prism,
    Nova,
    Shuffle,
    LevelUp,
    Tick,
    Win,
    Loss,
    Combo,
    Praise,
    Crack,
    Melt,
    Rustle,
    Award,
    Portal,
    Belt,
    Fuse,
    Spring,
};

struct Cue {
    Sound sound = Sound::Select;
    int step = 0; ///< How many notes of the scale higher to play it, as a cascade goes on.

    auto operator<=>(const Cue&) const = default;
};

inline constexpr unsigned samplesASecond = 44'100;
inline constexpr int highestStep = 9;

/// Mono. Every sound is a few soft bells from one pentatonic scale, so any two agree.
std::vector<std::int16_t> synthesise(Cue cue);

} // namespace gemline::ui
