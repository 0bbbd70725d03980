#pragma once

#include "core/grid/session/Journey.hpp"
#include "core/save/Records.hpp"

#include <map>

namespace gemline {

/// How far the records say that the player has come. Levels are numbered from 1.
class JourneyStanding {
public:
    struct Best {
        int stars = 0;
        std::int64_t score = 0; ///< Of a win.
    };

    /// It passes over a score that is no win of the Journey's.
    void add(const ScoreRecord& record);

    [[nodiscard]] Best bestAt(int level) const;
    /// The two levels after the furthest one won are open, so that no level can block the way.
    [[nodiscard]] bool isOpen(int level) const { return level <= furthest() + 2; }
    /// The one after the furthest won or, past the end, the first that lacks a star.
    [[nodiscard]] int next() const { return nextAmong({1, journeyLength()}); }
    /// The same within a stretch of levels, whether or not it is open yet.
    [[nodiscard]] int nextAmong(Range<int> levels) const;
    [[nodiscard]] int stars() const;
    [[nodiscard]] int levelsWon() const { return static_cast<int>(wins_.size()); }

private:
    [[nodiscard]] int furthest() const { return wins_.empty() ? 0 : wins_.rbegin()->first; }

    std::map<int, Best> wins_;
};

} // namespace gemline
