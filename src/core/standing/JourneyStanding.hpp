#pragma once

#include "core/save/Records.hpp"

#include <vector>

namespace gemline {

/// How far the records say that the player has come. Levels are numbered from 1.
class JourneyStanding {
public:
    struct Best {
        int stars = 0;
        std::int64_t score = 0; ///< Of a win.
    };

    explicit JourneyStanding(const Records& records);

    [[nodiscard]] Best bestAt(int level) const {
        return best_.at(static_cast<std::size_t>(level - 1));
    }
    /// The two levels after the furthest one won are open, so that no level can block the way.
    [[nodiscard]] bool isOpen(int level) const { return level <= furthest_ + 2; }
    /// The one after the furthest won or, past the end, the first that lacks a star.
    [[nodiscard]] int next() const;
    [[nodiscard]] int stars() const;
    [[nodiscard]] int levelsWon() const;

private:
    std::vector<Best> best_;
    int furthest_ = 0;
};

} // namespace gemline
