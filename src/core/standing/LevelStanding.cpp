#include "core/standing/LevelStanding.hpp"

#include <algorithm>

namespace gemline {

void LevelStanding::add(int level, const ScoreRecord& record) {
    if (record.stars == 0 || level < 1 || level > length()) return;
    Best& best = wins_[level];
    best = {std::max(best.stars, record.stars), std::max(best.score, record.score)};
}

LevelStanding::Best LevelStanding::bestAt(int level) const {
    const auto win = wins_.find(level);
    return win != wins_.end() ? win->second : Best{};
}

int LevelStanding::nextAmong(Range<int> levels) const {
    if (furthest() < levels.most) return levels.clamp(furthest() + 1);
    int weakest = levels.least;
    for (int level = levels.least; level <= levels.most; ++level) {
        if (bestAt(level).stars < bestAt(weakest).stars) weakest = level;
    }
    return weakest;
}

int LevelStanding::stars() const {
    int stars = 0;
    for (const auto& [level, best] : wins_) stars += best.stars;
    return stars;
}

int LevelStanding::starsAmong(Range<int> levels) const {
    int stars = 0;
    for (int level = levels.least; level <= levels.most; ++level) stars += bestAt(level).stars;
    return stars;
}

} // namespace gemline
