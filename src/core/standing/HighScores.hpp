#pragma once

#include "core/save/Records.hpp"

#include <map>
#include <set>

namespace gemline {

/// The scores of each Variant, in order.
class HighScores {
public:
    struct Score {
        GameId id = 0;
        std::int64_t points = 0;
        int moves = 0;
        int stars = 0;
        Date date;
        bool assisted = false;

        bool operator>(const Score& other) const { return points > other.points; }
    };
    /// The highest first; of equals, the earlier.
    using Ranking = std::multiset<Score, std::greater<>>;

    /// It passes over a Daily, which is measured against its par.
    void add(const ScoreRecord& record);

    [[nodiscard]] const Ranking& of(const Variant& variant) const;
    /// Those of this mode that have a score, the last played first.
    [[nodiscard]] std::vector<Variant> variantsOf(Mode mode) const;

private:
    struct Table {
        Ranking ranking;
        std::size_t lastPlayed = 0;
    };

    std::map<Variant, Table> tables_;
    std::size_t games_ = 0;
};

} // namespace gemline
