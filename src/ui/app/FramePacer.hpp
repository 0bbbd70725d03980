#pragma once

#include <chrono>
#include <cstdint>

namespace gemline::ui {

/// Says when the main loop's next step is due. While something moves, that is a little more often
/// than the monitor refreshes: vertical sync then sets the pace where there is any, and this
/// limits it where there is none.
class FramePacer {
public:
    using Clock = std::chrono::steady_clock;

    /// What a step drew. An ambient frame shows only the scenery's drift and the gems' shimmer.
    enum class Drawn : std::uint8_t { Nothing, Ambient, Action };

    /// In hertz, or 0 if it is not known.
    void setRefreshRate(double hertz) { refreshRate_ = hertz; }

    /// After each step, with the time at which that began.
    [[nodiscard]] Clock::time_point nextStep(Clock::time_point began, Drawn drawn);

private:
    [[nodiscard]] Clock::duration framePeriod() const;

    double refreshRate_ = 0;
    Clock::time_point due_;
    Clock::time_point actionUntil_;
    Clock::time_point awakeUntil_;
};

} // namespace gemline::ui
