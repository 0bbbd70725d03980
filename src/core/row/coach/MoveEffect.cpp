#include "core/row/coach/MoveEffect.hpp"

namespace gemline {
namespace {

Deed lastMoveOf(const CompactRow& row, const Gem& piece, int gap) {
    const bool hasLeft = gap > 0;
    const bool hasRight = gap < row.size();
    const bool inside = hasLeft && hasRight && linked(row[gap - 1], row[gap]);
    const bool joinsLeft = hasLeft && linked(row[gap - 1], piece);
    const bool joinsRight = hasRight && linked(piece, row[gap]);
    if (joinsLeft && joinsRight) return inside ? Deed::Grows : Deed::Joins;
    if (inside) return Deed::Splits;
    return joinsLeft || joinsRight ? Deed::Grows : Deed::StandsAlone;
}

std::optional<GemType> soleColourOf(const Block& block, const CompactRow& row) {
    std::optional<GemType> colour;
    for (int i = block.first; i < block.first + block.count; ++i) {
        if (row[i].getPower() == GemPower::Wild) continue;
        if (colour && colour != row[i].getType()) return std::nullopt;
        colour = row[i].getType();
    }
    return colour;
}

MoveEffect effectOnBlocks(CompactRow row, const Gem& piece, int gap) {
    if (piece.getPower() == GemPower::Bomb) return {.deed = Deed::Blasts};
    const Deed deed = lastMoveOf(row, piece, gap);
    if (deed != Deed::Splits) row.insertBefore(piece, gap);
    const Block block = blockAround(row, gap);
    return {.deed = deed, .colour = soleColourOf(block, row), .gems = block.count};
}

} // namespace

MoveEffect effectOf(const CompactPosition& position, RowMove move) {
    const CompactPosition after = position.after(move);
    MoveEffect effect = effectOnBlocks(position.rows[move.row], position.hand, move.gap);
    const int removed = position.rows[move.row].size() - after.rows[move.row].size();
    if (effect.deed == Deed::Blasts) {
        effect.gems = removed;
    } else if (removed >= 0) {
        effect.deed = Deed::CompletesRun;
        effect.gems = removed + 1;
    }
    effect.inOwnRow = move.row == position.mover;
    effect.scoreChange = after.scores[move.row] - position.scores[move.row];
    effect.lead = after.leadOf(position.mover);
    effect.endsGame = after.isOver();
    effect.onlyRunsScore = position.rules.scoresRuns();
    return effect;
}

MoveEffect effectOf(const RowPosition& position, RowMove move) {
    return effectOf(compact(position), move);
}

} // namespace gemline
