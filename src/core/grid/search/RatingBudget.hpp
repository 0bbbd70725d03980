#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace gemline {

/// The work that the trials of one level share. A trial fits if it is the first, or if it and all
/// before it stay within the limit. So which ones fit does not depend on the order of their play.
class RatingBudget {
public:
    RatingBudget(std::size_t trials, std::int64_t limit);

    /// @returns whether the trial may still fit.
    bool spend(std::size_t trial, std::int64_t work);
    /// For each trial, whether it fitted or not.
    void finishTrial() { ++finished_; }

    /// Final once all trials are finished.
    [[nodiscard]] std::size_t trialsThatFit() const { return fitting_; }
    /// By the trials or by the work, whichever is further on. It is `steps` only at the end.
    [[nodiscard]] int progressOutOf(int steps) const;

private:
    std::vector<std::int64_t> work_;
    std::int64_t limit_;
    std::size_t fitting_;
    std::int64_t fittingWork_ = 0;
    std::int64_t mostFittingWork_ = 0; ///< Progress must not fall when a trial is dropped.
    std::size_t finished_ = 0;
};

} // namespace gemline
