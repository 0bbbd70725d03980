#include "core/row/coach/ReasonWords.hpp"

#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace gemline {
namespace {

long wholePercent(double chance) {
    return std::lround(100 * chance);
}

/// "40 points ahead".
std::string standingPhrase(int lead) {
    if (lead == 0) return "level";
    return fmt::format("{} points {}", std::abs(lead), lead > 0 ? "ahead" : "behind");
}

/// ", taking 255".
std::string pointsClause(const MoveEffect& effect) {
    const int gain = effect.gain();
    if (gain == 0) return "";
    if (effect.inOwnRow)
        return fmt::format(", {} {}", gain > 0 ? "gaining" : "losing", std::abs(gain));
    return fmt::format(", {} {}", gain > 0 ? "taking" : "giving away", std::abs(gain));
}

/// "splits their blue block, taking 255".
std::string movePhrase(const Outlook& move, const RowOwners& owners) {
    if (move.effect.endsGame) return "ends the game " + standingPhrase(move.effect.lead);
    return deedPhrase(move.effect, owners) + pointsClause(move.effect);
}

std::string bothMoves(const Reason& reason, const RowOwners& owners) {
    return fmt::format("{}. The better move {}.", movePhrase(reason.played, owners),
                       movePhrase(reason.better, owners));
}

std::string endedTooEarly(const Reason& reason) {
    return fmt::format("ends the game too early, {}. Playing on keeps the chance to win at {}%.",
                       standingPhrase(reason.played.effect.lead),
                       wholePercent(reason.verdict.bestChance));
}

std::string endedTooLate(const Reason& reason) {
    return fmt::format("It was time to end the game, {}. Playing on cuts the chance to win to {}%.",
                       standingPhrase(reason.better.effect.lead),
                       wholePercent(reason.verdict.playedChance));
}

std::string leftKnockout(const Reason& reason, const RowOwners& owners) {
    const int remaining = reason.better.knockoutPercent;
    return fmt::format("lets {} next move win the game with {}% of the gems. After the better "
                       "move, {} would.",
                       owners.other, reason.played.knockoutPercent,
                       remaining == 0 ? "none" : fmt::format("{}%", remaining));
}

/// The reply is told from the other side, so its owners change places.
std::string leftOpen(const Reason& reason, const RowOwners& owners) {
    const MoveEffect& threat = reason.played.threat;
    const int remaining = reason.better.threat.gain();
    return fmt::format("allows a reply that {}, worth about {}. After the better move, {}.",
                       deedPhrase(threat, {owners.other, owners.mover}), threat.gain(),
                       remaining > 0 ? fmt::format("the most is about {}", remaining)
                                     : "no such reply scores");
}

std::string gaveGoodGem(const Reason& reason, const RowOwners& owners) {
    return fmt::format("hands {} row a gem worth {} to build on. The better move keeps it, and {}.",
                       owners.other, reason.piece.getPoints(),
                       deedPhrase(reason.better.effect, owners));
}

std::string missedGrowth(const Reason& reason, const RowOwners& owners) {
    return fmt::format("{}. The better move {}, to build on later.",
                       movePhrase(reason.played, owners), deedPhrase(reason.better.effect, owners));
}

std::string needlessSplit(const Reason& reason, const RowOwners& owners) {
    return fmt::format(
        "{}, but also hands {} row a gem to build on. The better move keeps the gem.",
        movePhrase(reason.played, owners), owners.other);
}

std::string spareGem(const Reason& reason, const RowOwners& owners) {
    return fmt::format("A gem worth {} does more as a wedge than in {} row. The better move {}.",
                       reason.piece.getPoints(), owners.mover, movePhrase(reason.better, owners));
}

std::string wrongPace(const Reason& reason, std::string_view aim) {
    return fmt::format("The better move {} while {}: it leaves {} in the fuller row, not {}.", aim,
                       standingPhrase(reason.better.effect.lead),
                       counted(reason.better.slotsLeft, "free slot"), reason.played.slotsLeft);
}

std::string noPlainReason(const Reason& reason, const RowOwners& owners) {
    return fmt::format(
        "There is no simple reason. The better move {}, and should win {}% of games, not {}%.",
        deedPhrase(reason.better.effect, owners), wholePercent(reason.verdict.bestChance),
        wholePercent(reason.verdict.playedChance));
}

} // namespace

std::string explain(const Reason& reason, const RowOwners& owners, std::string_view subject) {
    using enum ReasonKind;
    const std::string it = std::string(subject) + ' ';
    switch (reason.kind) {
    case Sound: return fmt::format("A sound move: it {}.", movePhrase(reason.played, owners));
    case EndedTooEarly: return it + endedTooEarly(reason);
    case EndedTooLate: return endedTooLate(reason);
    case LeftKnockout: return it + leftKnockout(reason, owners);
    case EndedWorse:
    case MissedBuild:
    case MissedBreak:
    case GaveAway: return it + bothMoves(reason, owners);
    case LeftBlockOpen:
    case LeftThemAGain: return it + leftOpen(reason, owners);
    case GaveGoodGem: return it + gaveGoodGem(reason, owners);
    case MissedGrowth: return it + missedGrowth(reason, owners);
    case NeedlessSplit: return it + needlessSplit(reason, owners);
    case SpareGem: return spareGem(reason, owners);
    case TooSlow: return wrongPace(reason, "hurries the end");
    case TooFast: return wrongPace(reason, "plays for time");
    case Subtle: break;
    }
    return noPlainReason(reason, owners);
}

} // namespace gemline
