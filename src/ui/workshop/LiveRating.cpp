#include "ui/workshop/LiveRating.hpp"

#include "core/grid/session/BoardSources.hpp"

#include <utility>

namespace gemline::ui {

void LiveRating::follow(const Level& level) {
    // A stroke's next cell comes sooner than this, and would only cancel the work.
    constexpr float pauseSeconds = 0.12F;
    if (level_ && contentOf(*level_) == contentOf(level)) return;
    level_ = level;
    job_.cancel();
    faults_ = faultsOf(level);
    isOutOfDate_ = faults_.empty();
    untilStart_ = pauseSeconds;
    if (!faults_.empty() || (assessment_ && assessment_->heat.size() != level.layout.size()))
        assessment_.reset();
}

bool LiveRating::advance(float seconds) {
    untilStart_ -= seconds;
    if (isOutOfDate_ && !job_.isRunning() && untilStart_ <= 0)
        job_.startInSteps(assessInSteps(*level_, Effort::Quick));
    std::optional<Assessment> fresh = job_.take();
    if (!fresh) return false;
    assessment_ = std::move(fresh);
    if (std::exchange(isOutOfDate_, false))
        job_.startInSteps(assessInSteps(*level_, Effort::Thorough));
    return true;
}

} // namespace gemline::ui
