#include "core/standing/JourneyStanding.hpp"

#include "core/grid/session/Journey.hpp"

#include <algorithm>

namespace gemline {

JourneyStanding::JourneyStanding(const Records& records) : best_(journey().size()) {
    for (const ScoreRecord& record : records.scores) {
        const int level = record.stars == 0 || record.variant.ownBoard
                              ? 0
                              : journeyNumberOf(record.variant.level);
        if (level == 0) continue;
        Best& best = best_.begin()[level - 1];
        best = {std::max(best.stars, record.stars), std::max(best.score, record.score)};
        furthest_ = std::max(furthest_, level);
    }
}

int JourneyStanding::next() const {
    if (furthest_ < journeyLength()) return furthest_ + 1;
    return static_cast<int>(std::ranges::min_element(best_, {}, &Best::stars) - best_.begin()) + 1;
}

int JourneyStanding::stars() const {
    int stars = 0;
    for (const Best& best : best_) stars += best.stars;
    return stars;
}

int JourneyStanding::levelsWon() const {
    return static_cast<int>(std::ranges::count_if(best_, [](Best best) { return best.stars > 0; }));
}

} // namespace gemline
