#pragma once

#include "ui/controls/Input.hpp"

#include <cmath>

namespace gemline::ui {

/// Adds up a touchpad's fractions of a line, for whatever turns by whole pages.
class ScrollCounter {
public:
    void advance(float seconds) {
        idle_ += seconds;
        if (idle_ > gestureGapSeconds) lines_ = 0;
    }

    /// Sets its `steps`. One event turns one page at most, however hard the wheel was spun.
    void count(Scroll& scroll) {
        if (scroll.lines * lines_ < 0) lines_ = 0;
        lines_ += scroll.lines;
        idle_ = 0;
        const bool isWhole = std::abs(lines_) > 1 - roundingError;
        scroll.steps = isWhole ? static_cast<int>(std::copysign(1.F, lines_)) : 0;
        if (isWhole) lines_ = 0;
    }

private:
    static constexpr float gestureGapSeconds = 1;
    static constexpr float roundingError = 0.001F;

    float lines_ = 0;
    float idle_ = 0;
};

} // namespace gemline::ui
