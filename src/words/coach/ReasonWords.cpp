#include "words/coach/ReasonWords.hpp"

#include "words/coach/Wording.hpp"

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
        return paragraphOf({playedMove(), tr("Expert finds no better move.")});
    }

    [[nodiscard]] std::string sound() const {
        if (!verdict().isDecided())
            return paragraphOf({playedMove(), tr("It is close to the best.")});
        return paragraphOf(
            {playedMove(), verdict().bestChance < 0.5
                               ? tr("The game looks lost, and Expert's move would change little.")
                               : tr("The game looks won, and Expert's move would change little.")});
    }

    [[nodiscard]] std::string endedWorse() const {
        return paragraphOf({decidedGame(), playedMove(), betterMove()});
    }

    [[nodiscard]] std::string endedTooEarly() const {
        return paragraphOf(
            {playedMove(), tr("The better move plays on, with the chance to win at {chance}.",
                              {{"chance", asPercent(verdict().bestChance)}})});
    }

    [[nodiscard]] std::string endedTooLate() const {
        return paragraphOf({betterMove(), tr("Playing on cuts the chance to win to {chance}.",
                                             {{"chance", asPercent(verdict().playedChance)}})});
    }

    [[nodiscard]] std::string leftKnockout() const {
        return tr({msg("{move} lets your next move win the game with {risk} of the pieces, against "
                       "{betterRisk} after the better move."),
                   msg("{move} lets {name}'s next move win the game with {risk} of the pieces, "
                       "against {betterRisk} after the better move."),
                   msg("{move} lets their next move win the game with {risk} of the pieces, "
                       "against {betterRisk} after the better move.")},
                  owners_.other,
                  {{"move", subjectFor(playedName_)},
                   {"risk", asPercent(reason_.played.knockoutChance)},
                   {"betterRisk", asPercent(reason_.better.knockoutChance)}});
    }

    [[nodiscard]] std::string missedPoints() const {
        return paragraphOf({decidedGame(), betterMove(), betterPoints()});
    }

    [[nodiscard]] std::string shallowSplit() const {
        return paragraphOf(
            {decidedGame(), withPoints({msg("Both moves split your {blockColour} block, but the "
                                            "better move takes {better}, against {played}."),
                                        msg("Both moves split {name}'s {blockColour} block, but "
                                            "the better move takes {better}, against {played}."),
                                        msg("Both moves split their {blockColour} block, but the "
                                            "better move takes {better}, against {played}.")})});
    }

    [[nodiscard]] std::string gaveAwayPoints() const {
        return paragraphOf({decidedGame(), playedMove(), pointsGivenAway()});
    }

    [[nodiscard]] std::string fragileBlock() const {
        return paragraphOf({splitRisk({msg("{move} grows the same {blockColour} block as the "
                                           "better move, but leaves it more open to a split.")}),
                            lossToNextGem()});
    }

    [[nodiscard]] std::string leftBlockOpen() const {
        return paragraphOf(
            {splitRisk({msg("{move} leaves your {blockColour} block more open to a split."),
                        msg("{move} leaves {name}'s {blockColour} block more open to a split.")}),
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
        constexpr OwnedMessage booster{msg("{move} hands your row the booster."),
                                       msg("{move} hands {name}'s row the booster."),
                                       msg("{move} hands their row the booster.")};
        constexpr OwnedMessage gem{msg("{move} hands your row the gem."),
                                   msg("{move} hands {name}'s row the gem."),
                                   msg("{move} hands their row the gem.")};
        const bool isBooster = reason_.played.effect.power == GemPower::Booster;
        // These names say as much as the points would.
        const bool isGreed =
            playedName_ == MoveName::ObviousMove || playedName_ == MoveName::TemptingMove;
        return paragraphOf(
            {isGreed ? "" : pointsForgone(),
             tr(isBooster ? booster : gem, owners_.other, {{"move", subjectFor(playedName_)}}),
             nextGemInBothRows()});
    }

    [[nodiscard]] std::string wrongPace() const {
        return paragraphOf(
            {betterPace(),
             tr("The fuller row then has room for {slots} more, not {instead}.",
                {{"slots", reason_.better.slotsLeft}, {"instead", reason_.played.slotsLeft}})});
    }

    [[nodiscard]] std::string noSingleCause() const {
        return paragraphOf(
            {otherMove(),
             tr("Its chance to win is {chance}, against {instead}, for no one plain reason.",
                {{"chance", asPercent(verdict().bestChance)},
                 {"instead", asPercent(verdict().playedChance)}})});
    }

    /// The heart of a mistake's text.
    [[nodiscard]] std::string inOneSentence() const {
        using enum ReasonKind;
        switch (reason_.kind) {
        case EndedWorse:
        case EndedTooEarly: return playedMove();
        case LeftKnockout: return leftKnockout();
        case MissedPoints:
        case ShallowSplit:
        case GaveAwayPoints: return worthMore(MoveName::BetterMove, reason_.pointsMissed());
        case FragileBlock:
        case LeftBlockOpen: return lossToNextGem();
        case WeakerOwnRow: return nextGem(reason_.played, reason_.better, true);
        case StrongerOtherRow:
        case HandedOverGem: return nextGem(reason_.played, reason_.better, false);
        case TooSlow:
        case TooFast: return betterPace();
        default: return otherMove();
        }
    }

private:
    [[nodiscard]] const MoveVerdict& verdict() const { return reason_.verdict; }

    [[nodiscard]] std::string playedMove() const {
        return moveSentence(playedName_, reason_.played.effect, owners_);
    }

    [[nodiscard]] std::string betterMove() const {
        return moveSentence(MoveName::BetterMove, reason_.better.effect, owners_);
    }

    [[nodiscard]] std::string otherMove() const {
        const bool lookAlike =
            betterMove() == moveSentence(MoveName::BetterMove, reason_.played.effect, owners_);
        return lookAlike ? tr("The better move is of the same kind, at another gap.")
                         : betterMove();
    }

    [[nodiscard]] std::string betterPace() const {
        const int lead = reason_.better.effect.lead;
        return tr(lead > 0 ? msgn("The better move hurries the end while {count} point ahead.",
                                  "The better move hurries the end while {count} points ahead.")
                           : msgn("The better move plays for time while {count} point behind.",
                                  "The better move plays for time while {count} points behind."),
                  {{"count", std::abs(lead)}});
    }

    /// Why a move that costs next to no chance is still called a mistake.
    [[nodiscard]] std::string decidedGame() const {
        if (verdict().losesChance()) return "";
        return verdict().bestChance < 0.5 ? tr("The game looks lost, but points count.")
                                          : tr("The game looks won, but points count.");
    }

    [[nodiscard]] std::string withPoints(const OwnedMessage& message) const {
        const MoveEffect& better = reason_.better.effect;
        return tr(message, owners_.of(better),
                  {{"blockColour", blockColourWord(better.block.colour)},
                   {"better", std::abs(better.gain())},
                   {"played", std::abs(reason_.played.effect.gain())}});
    }

    [[nodiscard]] std::string betterPoints() const {
        return withPoints({reason_.played.effect.gain() >= 0
                               ? msg("It gains {better}, against {played}.")
                               : msg("It gains {better}, instead of giving away {played}.")});
    }

    [[nodiscard]] std::string pointsGivenAway() const {
        const int better = reason_.better.effect.gain();
        if (better == 0)
            return withPoints({msg("It gives away {played}, and the better move nothing.")});
        return withPoints(
            {better > 0 ? msg("It gives away {played}, where the better move gains {better}.")
                        : msg("It gives away {played}, and the better move only {better}.")});
    }

    static std::string worthMore(MoveName move, int points) {
        return tr("{move} is worth {points} more at once.",
                  {{"move", subjectFor(move)}, {"points", points}});
    }

    [[nodiscard]] std::string pointsForgone() const {
        if (-reason_.pointsMissed() < noticeablePoints) return "";
        return worthMore(playedName_, -reason_.pointsMissed());
    }

    [[nodiscard]] std::string pointsBesides() const {
        if (reason_.pointsMissed() < noticeablePoints) return "";
        return tr("The better move is also worth {points} more at once.",
                  {{"points", reason_.pointsMissed()}});
    }

    [[nodiscard]] std::string splitRisk(const OwnedMessage& message) const {
        const GemProspect& loss = reason_.played.ownLosses[reason_.nextGem];
        return tr(message, owners_.mover,
                  {{"move", subjectFor(playedName_)},
                   {"blockColour", blockColourWord(loss.splitBlock.value())}});
    }

    [[nodiscard]] std::string lossToNextGem() const {
        const GemType colour = reason_.nextGem;
        return tr({msg("The next {nextColour} gem can then take {points} from your row on average, "
                       "not {instead}."),
                   msg("The next {nextColour} gem can then take {points} from {name}'s row on "
                       "average, not {instead}.")},
                  owners_.mover,
                  {{"nextColour", nextGemColourWord(colour)},
                   {"points", reason_.played.ownLosses[colour].points},
                   {"instead", reason_.better.ownLosses[colour].points}});
    }

    /// A cascade is named on the side of the larger figure, which it explains.
    static OwnedMessage nextGemMessage(const GemProspect& told, const GemProspect& instead) {
        if (told.points > instead.points && told.cascades) {
            return {msg("The next {nextColour} gem can then set off a cascade in your row, for "
                        "{points} on average, not {instead}."),
                    msg("The next {nextColour} gem can then set off a cascade in {name}'s row, for "
                        "{points} on average, not {instead}."),
                    msg("The next {nextColour} gem can then set off a cascade in their row, for "
                        "{points} on average, not {instead}.")};
        }
        if (instead.points > told.points && instead.cascades) {
            return {msg("The next {nextColour} gem can then score {points} in your row on average, "
                        "not {instead} by a cascade."),
                    msg("The next {nextColour} gem can then score {points} in {name}'s row on "
                        "average, not {instead} by a cascade."),
                    msg("The next {nextColour} gem can then score {points} in their row on "
                        "average, not {instead} by a cascade.")};
        }
        return {msg("The next {nextColour} gem can then score {points} in your row on average, not "
                    "{instead}."),
                msg("The next {nextColour} gem can then score {points} in {name}'s row on average, "
                    "not {instead}."),
                msg("The next {nextColour} gem can then score {points} in their row on average, "
                    "not {instead}.")};
    }

    [[nodiscard]] std::string nextGem(const MoveOutcome& told, const MoveOutcome& instead,
                                      bool isOwnRow) const {
        const GemType colour = reason_.nextGem;
        const auto row = isOwnRow ? &MoveOutcome::ownScoring : &MoveOutcome::otherScoring;
        const GemProspect& here = (told.*row)[colour];
        const GemProspect& there = (instead.*row)[colour];
        return tr(nextGemMessage(here, there), isOwnRow ? owners_.mover : owners_.other,
                  {{"nextColour", nextGemColourWord(colour)},
                   {"points", here.points},
                   {"instead", there.points}});
    }

    [[nodiscard]] std::string nextGemInBothRows() const {
        const GemType colour = reason_.nextGem;
        return tr({msg("The next {nextColour} gem can then score {theirs} there on average, not "
                       "{theirsInstead}; in your row only {own}, not {ownInstead}."),
                   msg("The next {nextColour} gem can then score {theirs} there on average, not "
                       "{theirsInstead}; in {name}'s row only {own}, not {ownInstead}.")},
                  owners_.mover,
                  {{"nextColour", nextGemColourWord(colour)},
                   {"theirs", reason_.played.otherScoring[colour].points},
                   {"theirsInstead", reason_.better.otherScoring[colour].points},
                   {"own", reason_.played.ownScoring[colour].points},
                   {"ownInstead", reason_.better.ownScoring[colour].points}});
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
    case TooFast: return write.wrongPace();
    case NoSingleCause: break;
    }
    return write.noSingleCause();
}

std::string explainBriefly(const Reason& reason) {
    return ReasonWriter(reason, RowOwners{}, MoveName::ThisMove).inOneSentence();
}

} // namespace gemline
