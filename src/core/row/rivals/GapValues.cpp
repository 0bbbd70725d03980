#include "core/row/rivals/GapValues.hpp"

#include "core/row/Stretch.hpp"

namespace gemline {
namespace {

GapValues changesByTrial(const CompactRow& row, const Gem& piece, const RowRules& rules) {
    GapValues changes{};
    const int before = row.score();
    for (int gap = 0; gap <= row.size(); ++gap) {
        CompactRow after = row;
        changes[static_cast<std::size_t>(gap)] = place(after, before, piece, gap, rules) - before;
    }
    return changes;
}

/// Two passes over the row, instead of one for each gap.
GapValues blockScoreChanges(const CompactRow& row, const Gem& piece) {
    const Gem* gems = row.begin();
    const auto size = static_cast<std::size_t>(row.size());
    std::array<Stretch, rowSlots + 1> rightOf{};
    std::array<bool, rowSlots + 1> insideBlock{};
    for (std::size_t gap = size; gap-- > 0;) {
        rightOf[gap] = stretchOf(gems[gap]) + rightOf[gap + 1].onlyIf(insideBlock[gap + 1]);
        insideBlock[gap] = gap > 0 && linked(gems[gap - 1], gems[gap]);
    }

    GapValues changes{};
    const Stretch added = stretchOf(piece);
    Stretch left{};
    bool joinsLeft = false;
    for (std::size_t gap = 0; gap <= size; ++gap) {
        const bool joinsRight = gap < size && linked(piece, gems[gap]);
        const Stretch newLeft = left.onlyIf(joinsLeft);
        const Stretch newRight = rightOf[gap].onlyIf(joinsRight);
        changes[gap] = added.total() + joinGain(newLeft, added) +
                       joinGain(newLeft + added, newRight) -
                       joinGain(left.onlyIf(insideBlock[gap]), rightOf[gap]);
        if (gap < size) left = left.onlyIf(insideBlock[gap]) + stretchOf(gems[gap]);
        joinsLeft = joinsRight;
    }
    return changes;
}

} // namespace

GapValues scoreChanges(const CompactRow& row, const Gem& piece, const RowRules& rules) {
    const bool mayBurst = rules.scoresRuns() || piece.getPower() == GemPower::Bomb;
    return mayBurst ? changesByTrial(row, piece, rules) : blockScoreChanges(row, piece);
}

} // namespace gemline
