#pragma once

#include "ui/draw/Surface.hpp"
#include "ui/motion/Easing.hpp"

#include <string>

namespace gemline::ui {

/// The way from one world to the next: the board sinks away, the new world is seen whole under its
/// name, and the board comes back. Any touch cuts it short.
class WorldTransition {
public:
    void begin(std::string headline, std::string detail);
    void skip() { age_ = std::max(age_, seconds - fadeSeconds * (1 - boardOpacity())); }

    /// @returns whether the picture changed.
    bool advance(Tick tick);

    [[nodiscard]] bool isUnderWay() const { return age_ < seconds; }
    /// For the board and its panel.
    [[nodiscard]] Transform transform() const;
    void draw(Surface& surface, Rect area) const;

private:
    static constexpr float seconds = 2.7F;
    static constexpr float fadeSeconds = 0.35F;

    [[nodiscard]] float boardOpacity() const;

    std::string headline_;
    std::string detail_;
    float age_ = seconds;
    bool reducedMotion_ = false;
    bool lowEffects_ = false;
};

} // namespace gemline::ui
