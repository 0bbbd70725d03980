#pragma once

#include "core/row/coach/Review.hpp"
#include "ui/shell/Job.hpp"
#include "ui/shell/Shell.hpp"

namespace gemline::ui {

/// A finished game's review, made on another thread. It puts the player's accuracy in the records.
class Analysis {
public:
    Analysis(Shell& shell, const RowSession& game);

    /// @returns whether the review has just come.
    bool arrives(const RowSession& game);
    /// Empty until then.
    [[nodiscard]] const Review& review() const { return review_; }

private:
    Shell& shell_;
    Job<Review> job_;
    Review review_;
};

} // namespace gemline::ui
