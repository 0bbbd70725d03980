#pragma once

namespace gemline {

class Fields;

struct TacticsRecord {
    int tried = 0;
    int solved = 0;
    int streak = 0;
    int longestStreak = 0;

    void enter(bool isSolved);
    /// @returns whether anything changed.
    bool merge(const TacticsRecord& other);

    bool operator==(const TacticsRecord&) const = default;
};

void visitTactics(Fields& fields, TacticsRecord& tactics);

} // namespace gemline
