#pragma once

#include <algorithm>

namespace gemline::ui {

/// Spaces out the attempts to open a sound device: soon at first, when the system may just be
/// changing to another, and then seldom. One that opens and fails at once counts as absent still.
class RetryTimer {
public:
    void advance(float seconds, bool isWorking) {
        untilRetry_ = std::max(untilRetry_ - seconds, 0.F);
        if (isWorking) worked_ += seconds;
        if (worked_ >= secondsOfARecovery) wait_ = 0;
    }

    /// @returns whether this begins a spell of failures, and so is worth telling of.
    bool noteFailure() {
        const bool isFirst = wait_ == 0;
        untilRetry_ = wait_ = std::clamp(wait_ * 2, shortestWait, longestWait);
        worked_ = 0;
        return isFirst;
    }

    [[nodiscard]] bool mayTry() const { return untilRetry_ == 0; }

private:
    static constexpr float shortestWait = 0.25F;
    static constexpr float longestWait = 4;
    static constexpr float secondsOfARecovery = 10;

    float wait_ = 0;
    float untilRetry_ = 0;
    float worked_ = 0;
};

} // namespace gemline::ui
