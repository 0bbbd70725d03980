#include "core/grid/search/RatingBudget.hpp"

#include <algorithm>

namespace gemline {

RatingBudget::RatingBudget(std::size_t trials, std::int64_t limit)
    : work_(trials), limit_(std::max<std::int64_t>(limit, 1)), fitting_(trials) {}

bool RatingBudget::spend(std::size_t trial, std::int64_t work) {
    if (trial >= fitting_) return false;
    work_[trial] += work;
    fittingWork_ += work;
    mostFittingWork_ = std::max(mostFittingWork_, fittingWork_);
    while (fittingWork_ > limit_ && fitting_ > 1) fittingWork_ -= work_[--fitting_];
    return trial < fitting_;
}

int RatingBudget::progressOutOf(int steps) const {
    const auto byTrials = static_cast<std::int64_t>(finished_) * steps / std::ssize(work_);
    const auto byWork = std::min<std::int64_t>(mostFittingWork_ * steps / limit_, steps - 1);
    return static_cast<int>(std::max<std::int64_t>(byTrials, byWork));
}

} // namespace gemline
