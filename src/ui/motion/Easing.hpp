#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gemline::ui {

inline constexpr float pi = std::numbers::pi_v<float>;

// Each takes a time from 0 to 1.

constexpr float easeInOut(float time) {
    return time * time * (3 - 2 * time);
}

constexpr float easeOut(float time) {
    return 1 - (1 - time) * (1 - time) * (1 - time);
}

/// Overshoots a little before it settles.
constexpr float easeBack(float time) {
    const float left = time - 1;
    return 1 + left * left * (2.7F * left + 1.7F);
}

/// How far `seconds` is through the stretch of this length from `start`, from 0 to 1.
constexpr float progressOf(float seconds, float start, float length) {
    return std::clamp((seconds - start) / length, 0.F, 1.F);
}

/// Rises to 1 and comes back.
inline float thereAndBack(float time) {
    return std::sin(pi * time);
}

/// A number that glides to its target, however often the target moves.
class Eased {
public:
    /// It arrives once it is within `tolerance`.
    explicit Eased(double value = 0, double tolerance = 0.004)
        : value_(value), target_(value), tolerance_(tolerance) {}

    void aim(double target) { target_ = target; }
    void jump(double value) { value_ = target_ = value; }

    /// @returns whether it moved.
    bool advance(float seconds) {
        constexpr double rate = 16;
        if (value_ == target_) return false;
        value_ = target_ + (value_ - target_) * std::exp(-rate * seconds);
        if (std::abs(value_ - target_) < tolerance_) value_ = target_;
        return true;
    }

    [[nodiscard]] float value() const { return static_cast<float>(value_); }
    [[nodiscard]] long long rounded() const { return std::llround(value_); }

private:
    double value_;
    double target_;
    double tolerance_;
};

/// The clock of all that moves with no one's doing. It runs down when the player is away.
struct Ambience {
    float seconds = 0;
    float liveliness = 1; ///< From 0 to 1; what would look odd frozen fades with it.
    bool isAwake = true;  ///< Whether the player has been here lately, whatever the motion setting.
};

/// The time since the last frame, as each kind of animation takes it.
struct Tick {
    float real = 0;             ///< In seconds, for clocks.
    float paced = 0;            ///< Scaled by the player's animation speed.
    bool reducedMotion = false; ///< Reduced motion: things fade, but do not fly.
    bool lowEffects = false;    ///< Effects are set to low.

    /// For things that slide, which under reduced motion arrive at once.
    [[nodiscard]] float sliding() const { return reducedMotion ? 10 : paced; }
};

} // namespace gemline::ui
