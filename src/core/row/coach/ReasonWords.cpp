#include "core/row/coach/ReasonWords.hpp"

#include "core/row/coach/Wording.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <string_view>

namespace gemline {
namespace {

/// Each public method is a whole text, and each private one a whole sentence.
class ReasonWriter {
public:
    ReasonWriter(const Reason& reason, const RowOwners& owners, MoveName playedName)
        : reason_(reason), owners_(owners), playedName_(playedName) {}

    [[nodiscard]] std::string best() const {
        return paragraphOf({playedMove(), "Expert finds no better move."});
    }

    [[nodiscard]] std::string sound() const {
        if (!verdict().isDecided()) return paragraphOf({playedMove(), "It is close to the best."});
        return paragraphOf(
            {playedMove(), verdict().bestChance < 0.5
                               ? "The game looks lost, and Expert's move would change little."
                               : "The game looks won, and Expert's move would change little."});
    }

    [[nodiscard]] std::string endedWorse() const {
        return paragraphOf({decidedGame(), playedMove(), betterMove()});
    }

    [[nodiscard]] std::string endedTooEarly() const {
        return paragraphOf(
            {playedMove(),
             fmt::format("The better move plays on, with the chance to win at {chance}.",
                         fmt::arg("chance", asPercent(verdict().bestChance)))});
    }

    [[nodiscard]] std::string endedTooLate() const {
        return paragraphOf(
            {betterMove(), fmt::format("Playing on cuts the chance to win to {chance}.",
                                       fmt::arg("chance", asPercent(verdict().playedChance)))});
    }

    [[nodiscard]] std::string leftKnockout() const {
        return fmt::format("{move} lets {other} next move win the game with {risk} of the pieces, "
                           "against {betterRisk} after the better move.",
                           fmt::arg("move", subjectFor(playedName_)),
                           fmt::arg("other", owners_.other),
                           fmt::arg("risk", asPercent(reason_.played.knockoutChance)),
                           fmt::arg("betterRisk", asPercent(reason_.better.knockoutChance)));
    }

    [[nodiscard]] std::string missedPoints() const {
        return paragraphOf({decidedGame(), betterMove(), betterPoints()});
    }

    [[nodiscard]] std::string shallowSplit() const {
        return paragraphOf(
            {decidedGame(),
             withPoints("Both moves split {owner} {colour} block, but the better move takes "
                        "{better}, against {played}.")});
    }

    [[nodiscard]] std::string gaveAwayPoints() const {
        return paragraphOf({decidedGame(), playedMove(), pointsGivenAway()});
    }

    [[nodiscard]] std::string fragileBlock() const {
        return paragraphOf({splitRisk("{move} grows the same {colour} block as the better move, "
                                      "but leaves it more open to a split."),
                            lossToNextGem()});
    }

    [[nodiscard]] std::string leftBlockOpen() const {
        return paragraphOf({splitRisk("{move} leaves {owner} {colour} block more open to a split."),
                            lossToNextGem(), pointsBesides()});
    }

    /// It starts from the move that changed the row in question.
    [[nodiscard]] std::string worseRow(bool isOwnRow) const {
        const MoveEffect& played = reason_.played.effect;
        const MoveEffect& better = reason_.better.effect;
        const bool betterIsIdle =
            better.action == MoveAction::StandsAlone && played.action != MoveAction::StandsAlone;
        if (played.inOwnRow == isOwnRow && (better.inOwnRow != isOwnRow || betterIsIdle)) {
            return paragraphOf(
                {playedMove(), nextGem(reason_.played, reason_.better, isOwnRow), pointsBesides()});
        }
        return paragraphOf({pointsForgone(), betterMove(),
                            nextGem(reason_.better, reason_.played, isOwnRow), pointsBesides()});
    }

    [[nodiscard]] std::string handedOverGem() const {
        const bool isBooster = reason_.played.effect.power == GemPower::Booster;
        // A hint opens with its own move, which leaves no room for the points.
        return paragraphOf(
            {playedName_ == MoveName::ObviousMove ? "" : pointsForgone(),
             fmt::format(fmt::runtime(isBooster ? "{move} hands {other} row the booster."
                                                : "{move} hands {other} row the gem."),
                         fmt::arg("move", subjectFor(playedName_)),
                         fmt::arg("other", owners_.other)),
             nextGemInBothRows()});
    }

    [[nodiscard]] std::string wrongPace(std::string_view pattern) const {
        return paragraphOf(
            {fmt::format(fmt::runtime(pattern),
                         fmt::arg("lead", std::abs(reason_.better.effect.lead))),
             fmt::format("The fuller row then has room for {slots} more, not {instead}.",
                         fmt::arg("slots", reason_.better.slotsLeft),
                         fmt::arg("instead", reason_.played.slotsLeft))});
    }

    [[nodiscard]] std::string noSingleCause() const {
        const bool lookAlike =
            betterMove() == moveSentence(MoveName::BetterMove, reason_.played.effect, owners_);
        return paragraphOf(
            {lookAlike ? "The better move is of the same kind, at another gap." : betterMove(),
             fmt::format(
                 "Its chance to win is {chance}, against {instead}, for no one plain reason.",
                 fmt::arg("chance", asPercent(verdict().bestChance)),
                 fmt::arg("instead", asPercent(verdict().playedChance)))});
    }

private:
    [[nodiscard]] const MoveVerdict& verdict() const { return reason_.verdict; }

    [[nodiscard]] std::string playedMove() const {
        return moveSentence(playedName_, reason_.played.effect, owners_);
    }

    [[nodiscard]] std::string betterMove() const {
        return moveSentence(MoveName::BetterMove, reason_.better.effect, owners_);
    }

    /// Why a move that costs next to no chance is still called a mistake.
    [[nodiscard]] std::string decidedGame() const {
        if (verdict().losesChance()) return "";
        return verdict().bestChance < 0.5 ? "The game looks lost, but points count."
                                          : "The game looks won, but points count.";
    }

    [[nodiscard]] std::string withPoints(std::string_view pattern) const {
        const MoveEffect& better = reason_.better.effect;
        return fmt::format(fmt::runtime(pattern), fmt::arg("owner", owners_.of(better)),
                           fmt::arg("colour", nameOf(better.block.colour)),
                           fmt::arg("better", std::abs(better.gain())),
                           fmt::arg("played", std::abs(reason_.played.effect.gain())));
    }

    [[nodiscard]] std::string betterPoints() const {
        return withPoints(reason_.played.effect.gain() >= 0
                              ? "It gains {better}, against {played}."
                              : "It gains {better}, instead of giving away {played}.");
    }

    [[nodiscard]] std::string pointsGivenAway() const {
        const int better = reason_.better.effect.gain();
        if (better == 0) return withPoints("It gives away {played}, and the better move nothing.");
        return withPoints(better > 0
                              ? "It gives away {played}, where the better move gains {better}."
                              : "It gives away {played}, and the better move only {better}.");
    }

    [[nodiscard]] std::string pointsForgone() const {
        if (-reason_.pointsMissed() < noticeablePoints) return "";
        return fmt::format("{move} is worth {points} more at once.",
                           fmt::arg("move", subjectFor(playedName_)),
                           fmt::arg("points", -reason_.pointsMissed()));
    }

    [[nodiscard]] std::string pointsBesides() const {
        if (reason_.pointsMissed() < noticeablePoints) return "";
        return fmt::format("The better move is also worth {points} more at once.",
                           fmt::arg("points", reason_.pointsMissed()));
    }

    [[nodiscard]] std::string splitRisk(std::string_view pattern) const {
        const GemProspect& loss = reason_.played.ownLosses[reason_.nextGem];
        return fmt::format(fmt::runtime(pattern), fmt::arg("move", subjectFor(playedName_)),
                           fmt::arg("owner", owners_.mover),
                           fmt::arg("colour", nameOf(loss.splitBlock.value())));
    }

    [[nodiscard]] std::string lossToNextGem() const {
        const GemType colour = reason_.nextGem;
        return fmt::format("The next {colour} gem can then take {points} from {owner} row on "
                           "average, not {instead}.",
                           fmt::arg("colour", nameOf(colour)), fmt::arg("owner", owners_.mover),
                           fmt::arg("points", reason_.played.ownLosses[colour].points),
                           fmt::arg("instead", reason_.better.ownLosses[colour].points));
    }

    /// A cascade is named on the side of the larger figure, which it explains.
    static std::string_view nextGemPattern(const GemProspect& told, const GemProspect& instead) {
        if (told.points > instead.points && told.cascades) {
            return "The next {colour} gem can then set off a cascade in {owner} row, for {points} "
                   "on average, not {instead}.";
        }
        if (instead.points > told.points && instead.cascades) {
            return "The next {colour} gem can then score {points} in {owner} row on average, not "
                   "{instead} by a cascade.";
        }
        return "The next {colour} gem can then score {points} in {owner} row on average, not "
               "{instead}.";
    }

    [[nodiscard]] std::string nextGem(const MoveOutcome& told, const MoveOutcome& instead,
                                      bool isOwnRow) const {
        const GemType colour = reason_.nextGem;
        const auto row = isOwnRow ? &MoveOutcome::ownScoring : &MoveOutcome::otherScoring;
        const GemProspect& here = (told.*row)[colour];
        const GemProspect& there = (instead.*row)[colour];
        return fmt::format(fmt::runtime(nextGemPattern(here, there)),
                           fmt::arg("colour", nameOf(colour)),
                           fmt::arg("owner", isOwnRow ? owners_.mover : owners_.other),
                           fmt::arg("points", here.points), fmt::arg("instead", there.points));
    }

    [[nodiscard]] std::string nextGemInBothRows() const {
        const GemType colour = reason_.nextGem;
        return fmt::format("The next {colour} gem can then score {theirs} there on average, not "
                           "{theirsInstead}; in {mover} row only {own}, not {ownInstead}.",
                           fmt::arg("colour", nameOf(colour)), fmt::arg("mover", owners_.mover),
                           fmt::arg("theirs", reason_.played.otherScoring[colour].points),
                           fmt::arg("theirsInstead", reason_.better.otherScoring[colour].points),
                           fmt::arg("own", reason_.played.ownScoring[colour].points),
                           fmt::arg("ownInstead", reason_.better.ownScoring[colour].points));
    }

    const Reason& reason_;
    const RowOwners& owners_;
    MoveName playedName_;
};

} // namespace

std::string explain(const Reason& reason, const RowOwners& owners, MoveName played) {
    using enum ReasonKind;
    const ReasonWriter write(reason, owners, played);
    switch (reason.kind) {
    case Best: return write.best();
    case Sound: return write.sound();
    case EndedWorse: return write.endedWorse();
    case EndedTooEarly: return write.endedTooEarly();
    case EndedTooLate: return write.endedTooLate();
    case LeftKnockout: return write.leftKnockout();
    case MissedPoints: return write.missedPoints();
    case ShallowSplit: return write.shallowSplit();
    case GaveAwayPoints: return write.gaveAwayPoints();
    case FragileBlock: return write.fragileBlock();
    case LeftBlockOpen: return write.leftBlockOpen();
    case WeakerOwnRow: return write.worseRow(true);
    case StrongerOtherRow: return write.worseRow(false);
    case HandedOverGem: return write.handedOverGem();
    case TooSlow:
        return write.wrongPace("The better move hurries the end while {lead} points ahead.");
    case TooFast:
        return write.wrongPace("The better move plays for time while {lead} points behind.");
    case NoSingleCause: break;
    }
    return write.noSingleCause();
}

} // namespace gemline
