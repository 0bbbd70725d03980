#include "ui/row/coach/Analysis.hpp"

#include "core/save/GameRecords.hpp"
#include "ui/players/Characters.hpp"

namespace gemline::ui {

Analysis::Analysis(Shell& shell, const RowSession& game) : shell_(shell) {
    job_.startInSteps(reviewInSteps(game.history));
}

bool Analysis::arrives(const RowSession& game) {
    auto review = job_.take();
    if (!review) return false;
    review_ = std::move(*review);
    const auto human = loneHuman(game);
    if (const auto accuracy = human ? accuracyOf(review_, *human) : std::nullopt) {
        Profile& profile = shell_.profile();
        profile.record(recordOfAccuracy(game, *accuracy, profile.records()));
    }
    return true;
}

} // namespace gemline::ui
