#include "core/row/coach/MoveEffect.hpp"

#include "core/util/Table.hpp"

#include <algorithm>
#include <span>

namespace gemline {
namespace {

constexpr auto blockColours =
    std::to_array<Entry<GemType, BlockColour>>({{GemType::Green, BlockColour::Green},
                                                {GemType::Blue, BlockColour::Blue},
                                                {GemType::Orange, BlockColour::Orange}});

MoveAction actionOnBlocks(const CompactRow& row, const Gem& piece, int gap) {
    const bool hasLeft = gap > 0;
    const bool hasRight = gap < row.size();
    const bool inside = hasLeft && hasRight && linked(row[gap - 1], row[gap]);
    const bool joinsLeft = hasLeft && linked(row[gap - 1], piece);
    const bool joinsRight = hasRight && linked(piece, row[gap]);
    if (joinsLeft && joinsRight) return inside ? MoveAction::Grows : MoveAction::Joins;
    if (inside) return MoveAction::Splits;
    return joinsLeft || joinsRight ? MoveAction::Grows : MoveAction::StandsAlone;
}

BlockColour blockColourOf(std::span<const Gem> gems) {
    BlockColour found = BlockColour::Wild;
    for (const Gem& gem : gems) {
        if (gem.getPower() == GemPower::Wild) continue;
        const BlockColour colour = lookUp(blockColours, gem.getType());
        if (found != BlockColour::Wild && found != colour) return BlockColour::Mixed;
        found = colour;
    }
    return found;
}

AffectedBlock affectedBlockAt(const CompactRow& row, int index) {
    const Block block = blockAround(row, index);
    const std::span gems(row.begin() + block.first, row.begin() + block.first + block.count);
    return {blockColourOf(gems), block.first, block.count,
            std::ranges::count(gems, GemPower::Booster, &Gem::getPower) > 0};
}

bool hasWildcardAt(const CompactRow& row, int index) {
    return index >= 0 && index < row.size() && row[index].getPower() == GemPower::Wild;
}

MoveEffect effectOfGem(CompactRow row, const Gem& piece, int gap) {
    const MoveAction action = actionOnBlocks(row, piece, gap);
    const bool isBesideWildcard = hasWildcardAt(row, gap - 1) || hasWildcardAt(row, gap);
    if (action != MoveAction::Splits) row.insertBefore(piece, gap);
    return {
        .action = action, .block = affectedBlockAt(row, gap), .isBesideWildcard = isBesideWildcard};
}

MoveEffect effectOfBomb(const CompactRow& row, int gap) {
    const int left = gap - 2; // These two close the gap.
    const int right = gap + 1;
    const bool joins = left >= 0 && right < row.size() && linked(row[left], row[right]) &&
                       blockAround(row, left).first != blockAround(row, right).first;
    return {.action = MoveAction::Blasts,
            .gemsBlasted = std::min(gap + 1, row.size()) - std::max(gap - 1, 0),
            .blastJoinsBlocks = joins};
}

} // namespace

MoveEffect effectOf(const CompactPosition& position, RowMove move) {
    const CompactRow& row = position.rows[move.row];
    const bool isBomb = position.hand.getPower() == GemPower::Bomb;
    MoveEffect effect =
        isBomb ? effectOfBomb(row, move.gap) : effectOfGem(row, position.hand, move.gap);
    const RowTurn turn = position.preview(move);
    effect.runs = static_cast<int>(turn.bursts.size()) - (isBomb ? 1 : 0);
    if (effect.runs > 0 && !isBomb) effect.action = MoveAction::CompletesRun;

    const CompactPosition after = position.after(move);
    effect.power = position.hand.getPower();
    effect.inOwnRow = move.row == position.mover;
    effect.scoreChange = turn.scoreChange;
    effect.lead = after.leadOf(position.mover);
    effect.endsGame = after.isOver();
    effect.onlyRunsScore = position.rules.scoresRuns();
    return effect;
}

MoveEffect effectOf(const RowPosition& position, RowMove move) {
    return effectOf(compact(position), move);
}

} // namespace gemline
