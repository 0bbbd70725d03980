#include "core/standing/JourneyStanding.hpp"

#include <algorithm>

namespace gemline {

void JourneyStanding::add(const ScoreRecord& record) {
    if (record.stars == 0 || record.variant.ownBoard ||
        rulesOf(record.variant.mode).recording != Recording::JourneyStars)
        return;
    const int level = journeyNumberOf(record.variant.level);
    if (level == 0) return;
    Best& best = wins_[level];
    best = {std::max(best.stars, record.stars), std::max(best.score, record.score)};
}

JourneyStanding::Best JourneyStanding::bestAt(int level) const {
    const auto win = wins_.find(level);
    return win != wins_.end() ? win->second : Best{};
}

int JourneyStanding::nextAmong(Range<int> levels) const {
    if (furthest() < levels.most) return levels.clamp(furthest() + 1);
    int weakest = levels.least;
    for (int level = levels.least; level <= levels.most; ++level) {
        if (bestAt(level).stars < bestAt(weakest).stars) weakest = level;
    }
    return weakest;
}

int JourneyStanding::stars() const {
    int stars = 0;
    for (const auto& [level, best] : wins_) stars += best.stars;
    return stars;
}

} // namespace gemline
