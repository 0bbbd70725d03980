#pragma once

#include <algorithm>
#include <optional>

namespace gemline::ui {

/// A system takes its time over full screen, may refuse it, and has keys and buttons of its own
/// for it. This tells a request that is under way from a state that the game did not ask for.
class FullScreenWatch {
public:
    /// The program has just asked for this.
    void expect(bool isFullScreen) {
        expected_ = isFullScreen;
        secondsLeft_ = secondsToComply;
    }

    /// @returns the window's state if the system has chosen it, for the settings to follow.
    std::optional<bool> advance(float seconds, bool isFullScreen) {
        secondsLeft_ = isFullScreen == expected_ ? 0 : std::max(secondsLeft_ - seconds, 0.F);
        if (isFullScreen == expected_ || secondsLeft_ > 0) return std::nullopt;
        expected_ = isFullScreen;
        return isFullScreen;
    }

    [[nodiscard]] bool expectsFullScreen() const { return expected_; }
    /// Neither on the full screen nor on its way to or from it.
    [[nodiscard]] bool isWindowed() const { return !expected_ && secondsLeft_ == 0; }

private:
    static constexpr float secondsToComply = 3;

    bool expected_ = false;
    float secondsLeft_ = 0;
};

} // namespace gemline::ui
