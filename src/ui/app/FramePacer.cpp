#include "ui/app/FramePacer.hpp"

#include <algorithm>

namespace gemline::ui {
namespace {

using namespace std::chrono_literals;

constexpr double usualRefreshRate = 60;
constexpr double highestRefreshRate = 500;
constexpr double shareOfARefresh = 0.96;

/// A mouse may report less often than the monitor refreshes, which leaves gaps in a drag.
constexpr auto actionLingers = 100ms;
constexpr auto awakePollTime = 16ms;
// A still picture is not redrawn, which is what keeps an idle game cheap.
constexpr auto idlePollTime = 50ms;
constexpr auto idleAfter = 2s;

} // namespace

FramePacer::Clock::time_point FramePacer::nextStep(Clock::time_point began, Drawn drawn) {
    if (drawn == Drawn::Action) actionUntil_ = began + actionLingers;
    if (drawn != Drawn::Nothing) awakeUntil_ = began + idleAfter;
    if (began < actionUntil_) {
        // Counted from when the step was due, since a sleep can overshoot by more than a fast
        // monitor's margin. Time lost to a stall is not made up with a burst of frames.
        const Clock::duration period = framePeriod();
        due_ = std::max(due_, began - period / 2) + period;
    } else {
        due_ = began + (began < awakeUntil_ ? awakePollTime : idlePollTime);
    }
    return due_;
}

FramePacer::Clock::duration FramePacer::framePeriod() const {
    const double hertz = std::clamp(refreshRate_, usualRefreshRate, highestRefreshRate);
    return std::chrono::round<Clock::duration>(
        std::chrono::duration<double>(shareOfARefresh / hertz));
}

} // namespace gemline::ui
