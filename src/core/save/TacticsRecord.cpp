#include "core/save/TacticsRecord.hpp"

#include "core/save/format/Fingerprints.hpp"

#include <algorithm>

namespace gemline {

void TacticsRecord::enter(bool isSolved) {
    ++tried;
    solved += isSolved ? 1 : 0;
    streak = isSolved ? streak + 1 : 0;
    longestStreak = std::max(longestStreak, streak);
}

bool TacticsRecord::merge(const TacticsRecord& other) {
    const TacticsRecord before = *this;
    if (other.tried > tried) *this = other;
    solved = std::max(before.solved, other.solved);
    longestStreak = std::max(before.longestStreak, other.longestStreak);
    corrected = before.corrected;
    corrected.insert(other.corrected.begin(), other.corrected.end());
    return *this != before;
}

void visitTactics(Fields& fields, TacticsRecord& tactics) {
    constexpr Range<int> tallies{0, 1'000'000'000};
    fields.number("tried", tactics.tried, tallies);
    fields.number("solved", tactics.solved, tallies);
    fields.number("streak", tactics.streak, tallies);
    fields.number("longestStreak", tactics.longestStreak, tallies);
    Fields newer = fields.optional();
    newer.number("skill", tactics.skill, tacticSkills);
    visitFingerprints(newer, "corrected", tactics.corrected);
}

} // namespace gemline
