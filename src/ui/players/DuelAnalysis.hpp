#pragma once

#include "core/save/GameRecords.hpp"
#include "ui/shell/Job.hpp"
#include "ui/shell/Shell.hpp"

#include <utility>

namespace gemline::ui {

/// A finished game's review, made in the background. It puts the player's accuracy in the records.
template <class Position, class Review>
class DuelAnalysis {
public:
    DuelAnalysis(Shell& shell, const DuelSession<Position>& game) : profile_(&shell.profile()) {
        job_.startInSteps(reviewInSteps(game.history));
    }

    /// @returns whether the review has just come.
    bool arrives(const DuelSession<Position>& game) {
        auto review = job_.take();
        if (!review) return false;
        review_ = std::move(*review);
        if (const auto accuracy = accuracyOf(review_, ownSeatIn(game)))
            profile_->record(recordOfAccuracy(game, *accuracy, profile_->records()));
        return true;
    }

    /// Empty until then.
    [[nodiscard]] const Review& review() const { return review_; }

private:
    Profile* profile_;
    Job<Review> job_;
    Review review_;
};

} // namespace gemline::ui
