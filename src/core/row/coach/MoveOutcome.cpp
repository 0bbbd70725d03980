#include "core/row/coach/MoveOutcome.hpp"

#include "core/row/Odds.hpp"
#include "core/row/rivals/GapValues.hpp"

#include <algorithm>
#include <limits>
#include <span>
#include <vector>

namespace gemline {
namespace {

std::optional<BlockColour> blockSplitByAll(const std::vector<MoveEffect>& effects) {
    const BlockColour colour = effects.front().block.colour;
    const bool allSplitIt = std::ranges::all_of(effects, [colour](const MoveEffect& effect) {
        return effect.action == MoveAction::Splits && effect.block.colour == colour;
    });
    return allSplitIt ? std::optional(colour) : std::nullopt;
}

/// A gem that could only lose points counts as none, since it would go elsewhere.
GemProspect prospectOf(CompactPosition position, GemType colour, Seat row) {
    std::vector<MoveEffect> effects;
    int sum = 0;
    for (int points = 0; points <= mostPoints; points += pointStep) {
        position.hand = {colour, points};
        effects.push_back(effectOf(position, bestMoveIn(position, row)));
        sum += std::max(effects.back().gain(), 0);
    }
    return {(sum + pointValues / 2) / pointValues,
            std::ranges::all_of(effects, &MoveEffect::isCascade), blockSplitByAll(effects)};
}

ProspectsByColour prospectsOf(CompactPosition position, Seat player, Seat row) {
    position.mover = player;
    ProspectsByColour prospects;
    for (const GemType colour : allOf<GemType>())
        prospects[colour] = prospectOf(position, colour, row);
    return prospects;
}

int turnsLeftIn(const CompactPosition& position) {
    const int limit = position.rules.turnLimit;
    return limit > 0 ? limit - position.turnsPlayed : std::numeric_limits<int>::max();
}

double knockoutChanceIn(CompactPosition position) {
    if (position.slotsLeft() > 1 && turnsLeftIn(position) > 1) return 0;
    double winning = 0;
    double all = 0;
    for (const auto& [piece, weight] : oddsOf(position.rules)) {
        position.hand = piece;
        winning += winningMoveIn(position) ? weight : 0;
        all += weight;
    }
    return winning / all;
}

} // namespace

RowMove bestMoveIn(const CompactPosition& position, Seat row) {
    const GapValues values = scoreChanges(position.rows[row], position.hand, position.rules);
    const std::span changes(values.begin(), values.begin() + position.rows[row].size() + 1);
    const auto best = row == position.mover ? std::ranges::max_element(changes)
                                            : std::ranges::min_element(changes);
    return {row, static_cast<int>(best - changes.begin())};
}

std::optional<RowMove> winningMoveIn(const CompactPosition& position) {
    for (const RowMove move : position.legalMoves()) {
        const CompactPosition after = position.after(move);
        if (after.isOver() && after.leader() == position.mover) return move;
    }
    return std::nullopt;
}

MoveOutcome outcomeOf(const RowPosition& position, RowMove move) {
    const CompactPosition after = compact(position).after(move);
    if (after.isOver()) return {effectOf(position, move)};
    const Seat mover = position.mover;
    return {.effect = effectOf(position, move),
            .ownScoring = prospectsOf(after, mover, mover),
            .otherScoring = prospectsOf(after, other(mover), other(mover)),
            .ownLosses = prospectsOf(after, other(mover), mover),
            .knockoutChance = knockoutChanceIn(after),
            .slotsLeft = after.slotsLeft(),
            .turnsLeft = turnsLeftIn(after)};
}

} // namespace gemline
