#pragma once

#include "core/util/Entropy.hpp"
#include "core/util/Range.hpp"

#include <set>

namespace gemline {

class Fields;

inline constexpr Range<int> tacticSkills{0, 299};

struct TacticsRecord {
    int tried = 0;
    int solved = 0;
    int streak = 0;
    int longestStreak = 0;
    // 1.1.0 did not record these.
    int skill = 0;
    std::set<Fingerprint> corrected{}; ///< The positions of the player's mistakes, once solved.

    /// In the tallies.
    void enter(bool isSolved);
    /// The streak and the skill are those of the one with more tries.
    /// @returns whether anything changed.
    bool merge(const TacticsRecord& other);

    bool operator==(const TacticsRecord&) const = default;
};

void visitTactics(Fields& fields, TacticsRecord& tactics);

} // namespace gemline
