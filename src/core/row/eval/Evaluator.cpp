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
    position_.forEachMove([&](RowMove move) {
        const Chance chance = chanceAfter(move);
        if (chance > best.chance) best = {move, chance};
    });
    return best;
}

} // namespace gemline
