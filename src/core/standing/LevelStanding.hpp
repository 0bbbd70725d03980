#pragma once

#include "core/save/Records.hpp"

#include <map>

namespace gemline {

/// How far the player has come along a row of levels, which are numbered from 1.
class LevelStanding {
public:
    struct Best {
        int stars = 0;
        std::int64_t score = 0; ///< Of a win.
    };

    /// The length is asked for when it is needed, so that no start waits for levels to be read.
    explicit LevelStanding(int (*length)()) : length_(length) {}

    /// It passes over a loss, and a level that the row does not have.
    void add(int level, const ScoreRecord& record);

    [[nodiscard]] int length() const { return length_(); }
    [[nodiscard]] Best bestAt(int level) const;
    /// The two levels after the furthest one won are open, so that no level can block the way.
    [[nodiscard]] bool isOpen(int level) const { return level <= furthest() + 2; }
    /// The one after the furthest won or, past the end, the first that lacks a star.
    [[nodiscard]] int next() const { return nextAmong({1, length()}); }
    /// The same within a stretch of levels, whether or not it is open yet.
    [[nodiscard]] int nextAmong(Range<int> levels) const;
    [[nodiscard]] int stars() const;
    [[nodiscard]] int starsAmong(Range<int> levels) const;
    [[nodiscard]] int levelsWon() const { return static_cast<int>(wins_.size()); }
    /// 0 if none has been won.
    [[nodiscard]] int furthest() const { return wins_.empty() ? 0 : wins_.rbegin()->first; }

private:
    int (*length_)();
    std::map<int, Best> wins_;
};

} // namespace gemline
