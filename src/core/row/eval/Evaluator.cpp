#include "core/row/eval/Evaluator.hpp"

namespace gemline {

Chance Evaluator::chanceAfter(RowMove move) const {
    const CompactPosition after = position_.after(move);
    if (after.isOver()) return Chance::ofFinalLead(after.leadOf(position_.mover));

    PerSeat<RowShape> shapes = shapes_;
    shapes[move.row] = shapeOf(after.rows[move.row], after.rules);
    return network_.chanceFor(featuresOf(after, shapes)).opposite();
}

RatedMove Evaluator::best() const {
    RatedMove best{{position_.mover, 0}, {}};
    for (const Seat row : {position_.mover, other(position_.mover)}) {
        for (int gap = 0; gap <= position_.rows[row].size(); ++gap) {
            const Chance chance = chanceAfter({row, gap});
            if (chance > best.chance) best = {{row, gap}, chance};
        }
    }
    return best;
}

} // namespace gemline
