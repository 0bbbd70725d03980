#include "core/row/coach/Reason.hpp"

#include "core/row/coach/CostInPoints.hpp"

#include <algorithm>
#include <optional>

namespace gemline {
namespace {

constexpr double clearKnockoutRisk = 0.1;
constexpr int nearTheEnd = 3;       ///< In slots.
constexpr int mostTurnsCounted = 3; ///< A row's shape seldom lasts longer.
constexpr int explainedShare = 3;   ///< A reason must account for one part in so many.

/// A difference between the two moves.
struct Finding {
    ReasonKind kind = ReasonKind::NoSingleCause;
    int worth = 0; ///< In points, over all the gems that may come.
    GemType nextGem{};
};

/// How much more the next gem can do in one position than in another.
struct ProspectGap {
    GemType colour{}; ///< For which it is widest.
    int widest = 0;
    int average = 0; ///< Over the colours, some of which may point the other way.
};

ProspectGap gapBetween(const ProspectsByColour& more, const ProspectsByColour& less) {
    const auto difference = [&](GemType colour) {
        return more[colour].points - less[colour].points;
    };
    const GemType widest = std::ranges::max(allOf<GemType>(), {}, difference);
    int sum = 0;
    for (const GemType colour : allOf<GemType>()) sum += difference(colour);
    return {widest, difference(widest), sum / gemColours};
}

/// Beside the points that the played move took, a small gap would look absurd.
bool isWorthTelling(const ProspectGap& gap, const Reason& facts) {
    return gap.average > 0 && gap.widest >= std::max(noticeablePoints, -facts.pointsMissed() / 2);
}

bool bothActOnOneBlock(const Reason& facts, MoveAction action) {
    const MoveEffect& played = facts.played.effect;
    const MoveEffect& better = facts.better.effect;
    return played.action == action && better.action == action &&
           played.inOwnRow == better.inOwnRow && played.block == better.block;
}

std::optional<ReasonKind> endingFault(const Reason& facts) {
    const bool ended = facts.played.effect.endsGame;
    const bool shouldEnd = facts.better.effect.endsGame;
    if (ended) return shouldEnd ? ReasonKind::EndedWorse : ReasonKind::EndedTooEarly;
    if (shouldEnd) return ReasonKind::EndedTooLate;
    const double extraRisk = facts.played.knockoutChance - facts.better.knockoutChance;
    if (extraRisk < std::max(clearKnockoutRisk, facts.verdict.cost() / 2)) return std::nullopt;
    return ReasonKind::LeftKnockout;
}

ReasonKind pointsFault(const Reason& facts) {
    const MoveEffect& played = facts.played.effect;
    if (-played.gain() > facts.better.effect.gain()) return ReasonKind::GaveAwayPoints;
    const bool isShallow =
        bothActOnOneBlock(facts, MoveAction::Splits) && !played.inOwnRow && played.gain() >= 0;
    return isShallow ? ReasonKind::ShallowSplit : ReasonKind::MissedPoints;
}

/// The order within that block is all that differs, so it is the cause whatever its size.
std::optional<Finding> fragileBlock(const Reason& facts) {
    const MoveEffect& played = facts.played.effect;
    if (!bothActOnOneBlock(facts, MoveAction::Grows) || !played.inOwnRow) return std::nullopt;
    const ProspectGap gap = gapBetween(facts.played.ownLosses, facts.better.ownLosses);
    if (gap.average <= 0 || facts.played.ownLosses[gap.colour].splitBlock != played.block.colour)
        return std::nullopt;
    return Finding{ReasonKind::FragileBlock, gap.average, gap.colour};
}

std::optional<Finding> openBlock(const Reason& facts) {
    const ProspectGap gap = gapBetween(facts.played.ownLosses, facts.better.ownLosses);
    if (!isWorthTelling(gap, facts) || !facts.played.ownLosses[gap.colour].splitBlock)
        return std::nullopt;
    return Finding{ReasonKind::LeftBlockOpen, gap.average, gap.colour};
}

/// The turns that the mover is sure to have.
int turnsToCome(const Reason& facts) {
    return std::min({(facts.played.slotsLeft - 1) / 2, (facts.better.slotsLeft - 1) / 2,
                     facts.played.turnsLeft / 2, mostTurnsCounted});
}

std::optional<Finding> weakerOwnRow(const Reason& facts) {
    const ProspectGap gap = gapBetween(facts.better.ownScoring, facts.played.ownScoring);
    // That a run once scored cannot be scored again is no fault, unless it could have been more.
    const bool onlyCashedIn =
        facts.played.effect.runs > 0 && !facts.better.ownScoring[gap.colour].cascades;
    if (!isWorthTelling(gap, facts) || turnsToCome(facts) == 0 || onlyCashedIn) return std::nullopt;
    return Finding{ReasonKind::WeakerOwnRow, gap.average * turnsToCome(facts), gap.colour};
}

std::optional<Finding> strongerOtherRow(const Reason& facts) {
    const ProspectGap gap = gapBetween(facts.played.otherScoring, facts.better.otherScoring);
    if (!isWorthTelling(gap, facts)) return std::nullopt;
    return Finding{ReasonKind::StrongerOtherRow, gap.average * std::max(turnsToCome(facts), 1),
                   gap.colour};
}

/// A gem that changes rows counts twice: the mover cannot build on it, and the other player can.
std::optional<Finding> handedOverGem(const Reason& facts, const Gem& piece) {
    const bool hasColour =
        piece.getPower() == GemPower::None || piece.getPower() == GemPower::Booster;
    if (!hasColour || facts.played.effect.inOwnRow || !facts.better.effect.inOwnRow)
        return std::nullopt;
    const GemType colour = piece.getType();
    const GemProspect& kept = facts.better.ownScoring[colour];
    const GemProspect& given = facts.played.otherScoring[colour];
    const int lost = kept.points - facts.played.ownScoring[colour].points;
    const int handed = given.points - facts.better.otherScoring[colour].points;
    const ProspectGap gap{colour, lost + handed, (lost + handed) / gemColours};
    // A cascade needs a sentence of its own.
    if (lost <= 0 || handed <= 0 || kept.cascades || given.cascades || !isWorthTelling(gap, facts))
        return std::nullopt;
    return Finding{ReasonKind::HandedOverGem, gap.average * turnsToCome(facts), colour};
}

Finding largestProspect(const Reason& facts) {
    Finding largest;
    for (const auto& finding : {weakerOwnRow(facts), strongerOtherRow(facts), openBlock(facts)}) {
        if (finding && finding->worth > largest.worth) largest = *finding;
    }
    return largest;
}

/// Points in hand are the plainest reason, so a prospect must be worth twice as much to be told
/// instead. It must also outweigh any points that the better move forgoes.
std::optional<Finding> largeEnoughFinding(const RowPosition& position, const Reason& facts) {
    const int cost = costInPoints(position, facts.verdict);
    const int missed = facts.pointsMissed() >= noticeablePoints ? facts.pointsMissed() : 0;
    const int forgone = std::max(-facts.pointsMissed(), 0);
    const auto explains = [&](int worth) { return explainedShare * worth >= cost + forgone; };
    const Finding prospect = largestProspect(facts);
    if (2 * missed >= prospect.worth && explains(missed))
        return Finding{pointsFault(facts), missed};
    if (prospect.worth > 0 && explains(prospect.worth + missed)) return prospect;
    const auto gift = handedOverGem(facts, position.hand);
    return gift && explains(gift->worth) ? gift : std::nullopt;
}

std::optional<ReasonKind> paceFault(const Reason& facts) {
    const int left = facts.played.slotsLeft;
    const int betterLeft = facts.better.slotsLeft;
    const int lead = facts.better.effect.lead;
    if (std::min(left, betterLeft) > std::min(nearTheEnd, facts.played.turnsLeft - 1))
        return std::nullopt;
    if (lead > 0 && betterLeft < left) return ReasonKind::TooSlow;
    if (lead < 0 && betterLeft > left) return ReasonKind::TooFast;
    return std::nullopt;
}

Finding findingFor(const RowPosition& position, const Reason& facts) {
    const MoveVerdict& verdict = facts.verdict;
    if (verdict.best == verdict.played) return {ReasonKind::Best};
    if (!verdict.isMistake()) return {ReasonKind::Sound};
    if (!verdict.losesChance()) {
        const bool bothEnd = facts.played.effect.endsGame && facts.better.effect.endsGame;
        return {bothEnd ? ReasonKind::EndedWorse : pointsFault(facts)};
    }
    if (const auto kind = endingFault(facts)) return {*kind};
    if (const auto finding = fragileBlock(facts)) return *finding;
    if (const auto finding = largeEnoughFinding(position, facts)) return *finding;
    return {paceFault(facts).value_or(ReasonKind::NoSingleCause)};
}

} // namespace

Reason reasonFor(const RowPosition& position, const MoveVerdict& verdict) {
    Reason reason{.verdict = verdict,
                  .played = outcomeOf(position, verdict.played),
                  .better = outcomeOf(position, verdict.best)};
    const Finding finding = findingFor(position, reason);
    reason.kind = finding.kind;
    reason.nextGem = finding.nextGem;
    return reason;
}

} // namespace gemline
