#include "core/row/coach/Reason.hpp"

#include "core/row/GemKinds.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace gemline {
namespace {

/// Smaller differences are seldom what made a move a mistake, and would mislead.
constexpr int clearPoints = 20;
constexpr int clearPercent = 20;

constexpr int valuableGem = 35; ///< In points.
constexpr int nearTheEnd = 5;   ///< In slots.

using Finding = std::optional<ReasonKind>;

Finding endingOf(const Reason& facts) {
    const bool ended = facts.played.effect.endsGame;
    const bool shouldEnd = facts.better.effect.endsGame;
    if (ended) return shouldEnd ? ReasonKind::EndedWorse : ReasonKind::EndedTooEarly;
    if (shouldEnd) return ReasonKind::EndedTooLate;
    const int extraRisk = facts.played.knockoutPercent - facts.better.knockoutPercent;
    return extraRisk >= clearPercent ? Finding(ReasonKind::LeftKnockout) : std::nullopt;
}

Finding pointsOf(const Reason& facts) {
    const MoveEffect& played = facts.played.effect;
    const MoveEffect& better = facts.better.effect;
    if (better.gain() - played.gain() < clearPoints) return std::nullopt;
    if (-played.gain() > better.gain()) return ReasonKind::GaveAway;
    return better.inOwnRow ? ReasonKind::MissedBuild : ReasonKind::MissedBreak;
}

/// A stronger reply is no reason if the move's own extra points paid for it twice over.
Finding threatOf(const Reason& facts) {
    const MoveEffect& threat = facts.played.threat;
    const int extraGain = std::max(facts.played.effect.gain() - facts.better.effect.gain(), 0);
    const int extra = threat.gain() - facts.better.threat.gain();
    if (extra < std::max(clearPoints, extraGain / 2) || threat.gain() <= 0) return std::nullopt;
    if (threat.inOwnRow) return ReasonKind::LeftThemAGain;
    return threat.deed == Deed::Splits ? Finding(ReasonKind::LeftBlockOpen) : std::nullopt;
}

int lengthBuiltBy(const MoveEffect& effect) {
    const bool builds = effect.deed == Deed::Grows || effect.deed == Deed::Joins;
    return effect.inOwnRow && builds ? effect.gems : 0;
}

Finding useOfGem(const Reason& facts) {
    const MoveEffect& played = facts.played.effect;
    const MoveEffect& better = facts.better.effect;
    const int points = facts.piece.getPoints();
    const bool shouldKeep = better.inOwnRow && !played.inOwnRow;
    const bool shouldSpend = played.inOwnRow && !better.inOwnRow && better.deed == Deed::Splits;
    if (shouldKeep && points >= valuableGem) return ReasonKind::GaveGoodGem;
    if (lengthBuiltBy(better) > lengthBuiltBy(played)) return ReasonKind::MissedGrowth;
    if (shouldKeep && played.deed == Deed::Splits) return ReasonKind::NeedlessSplit;
    if (shouldSpend && points < averagePoints) return ReasonKind::SpareGem;
    return std::nullopt;
}

Finding paceOf(const Reason& facts) {
    const int left = facts.played.slotsLeft;
    const int betterLeft = facts.better.slotsLeft;
    const int lead = facts.better.effect.lead;
    if (std::min(left, betterLeft) > nearTheEnd) return std::nullopt;
    if (lead > 0 && betterLeft < left) return ReasonKind::TooSlow;
    if (lead < 0 && betterLeft > left) return ReasonKind::TooFast;
    return std::nullopt;
}

/// Where several things are true, the most concrete is told.
ReasonKind kindOf(const Reason& facts) {
    if (!facts.verdict.isMistake()) return ReasonKind::Sound;
    for (const auto examine : std::array{endingOf, pointsOf, threatOf, useOfGem, paceOf}) {
        if (const Finding kind = examine(facts)) return *kind;
    }
    return ReasonKind::Subtle;
}

} // namespace

Reason reasonFor(const RowPosition& position, const MoveVerdict& verdict) {
    Reason reason{.verdict = verdict,
                  .piece = position.hand,
                  .played = outlookOf(position, verdict.played),
                  .better = outlookOf(position, verdict.best)};
    reason.kind = kindOf(reason);
    return reason;
}

} // namespace gemline
