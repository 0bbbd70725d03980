#include "core/row/eval/RowShape.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace gemline {
namespace {

/// A block that has been passed, and the colour under which it was counted.
struct PassedBlock {
    Stretch whole;
    const ColourShape* colour = nullptr;
};

std::span<const Gem> gemsOf(const Block& block, const CompactRow& row) {
    return {row.begin() + block.first, static_cast<std::size_t>(block.count)};
}

BlockShape blockShapeOf(const Block& block, const CompactRow& row) {
    BlockShape shape{{static_cast<int>(block.points), block.multiplier}};
    Stretch left;
    for (const Gem& gem : gemsOf(block, row)) {
        left = left + stretchOf(gem);
        shape.splitCost = std::max(shape.splitCost, joinGain(left, shape.whole - left));
    }
    return shape;
}

ColourShape& colourOf(std::span<const Gem> block, RowShape& shape) {
    const auto isWild = [](const Gem& gem) { return gem.getPower() == GemPower::Wild; };
    if (std::ranges::any_of(block, isWild)) return shape.mixed;
    return shape.colours[static_cast<std::size_t>(block.front().getType())];
}

bool outgrows(Stretch one, Stretch another) {
    return std::pair(one.multiplier, one.points) > std::pair(another.multiplier, another.points);
}

void noteSize(ColourShape& colour, BlockShape block) {
    colour.all = colour.all + block.whole;
    if (outgrows(block.whole, colour.largest.whole)) std::swap(block, colour.largest);
    if (outgrows(block.whole, colour.second.whole)) colour.second = block;
}

void noteGrowth(ColourShape& colour, Stretch block) {
    const Stretch gem{averagePoints, 1};
    colour.nextGain = std::max(colour.nextGain, gem.total() + joinGain(block, gem));
}

/// Played out, since one run may set off others.
void noteRun(ColourShape& colour, const Block& block, const CompactRow& row,
             const RowRules& rules) {
    if (block.count + 1 < rules.runLength || row.size() == rowSlots) return;
    CompactRow after = row;
    const int gain =
        place(after, 0, {row[block.first].getType(), averagePoints}, block.first, rules);
    if (gain <= colour.nextGain) return;
    colour.nextGain = gain;
    colour.nextFrees = row.size() - after.size();
}

void noteBridge(ColourShape& colour, Stretch block, const PassedBlock& beforeLast) {
    if (beforeLast.colour != &colour) return;
    const Stretch joined = block + beforeLast.whole;
    if (outgrows(joined, colour.bridged)) colour.bridged = joined;
}

} // namespace

RowShape shapeOf(const CompactRow& row, const RowRules& rules) {
    RowShape shape;
    shape.freeSlots = rowSlots - row.size();
    PassedBlock last;
    PassedBlock beforeLast;
    forEachBlock(row, [&](const Block& block) {
        const BlockShape current = blockShapeOf(block, row);
        ColourShape& colour = colourOf(gemsOf(block, row), shape);
        noteSize(colour, current);
        if (rules.scoresRuns()) {
            noteRun(colour, block, row, rules);
        } else {
            noteGrowth(colour, current.whole);
        }
        noteBridge(colour, current.whole, beforeLast);
        shape.weldGain = std::max(shape.weldGain, joinGain(last.whole, current.whole));
        beforeLast = std::exchange(last, {current.whole, &colour});
    });
    return shape;
}

} // namespace gemline
