#include "words/coach/AdviceWords.hpp"

#include "core/row/coach/BestMoves.hpp"
#include "core/row/rivals/Policies.hpp"
#include "core/util/Text.hpp"
#include "words/coach/MoveWords.hpp"
#include "words/coach/ReasonWords.hpp"
#include "words/coach/Wording.hpp"

namespace gemline {
namespace {

/// Why a gem that costs them nothing may still belong in their row.
std::string purposeOfGift(const RowPosition& position, RowMove move) {
    constexpr int fillingUp = rowSlots / 2; // Free slots. With more, the end is too far to matter.
    const MoveOutcome outcome = outcomeOf(position, move);
    const MoveEffect& effect = outcome.effect;
    const bool isGift = !effect.inOwnRow && effect.gain() <= 0 &&
                        effect.action != MoveAction::Splits && effect.action != MoveAction::Blasts;
    if (!isGift || outcome.slotsLeft > fillingUp || outcome.slotsLeft > outcome.turnsLeft)
        return "";
    if (outcome.slotsLeft < position.slotsLeft() && effect.lead > 0)
        return tr("That hurries the end while you lead.");
    if (position.rows[position.mover].size() > position.rows[move.row].size())
        return tr("That keeps your row from filling yet.");
    return "";
}

std::string chancesAgainst(const Message& message, const MoveVerdict& rival) {
    const std::string chance = asPercent(rival.bestChance);
    if (asPercent(rival.playedChance) == chance)
        return tr("Its chance to win is {chance}, and another move is about as good.",
                  {{"chance", chance}});
    return tr(message, {{"chance", chance}, {"instead", asPercent(rival.playedChance)}});
}

std::string caseAgainstGreed(const RowPosition& position, const MoveVerdict& greed) {
    if (greed.isMistake()) return explain(reasonFor(position, greed), {}, MoveName::ObviousMove);
    return paragraphOf(
        {purposeOfGift(position, greed.best),
         chancesAgainst(
             msg("Its chance to win is {chance}, against {instead} for the obvious move."),
             greed)});
}

std::string caseAgainstNextBest(const RowPosition& position, const MoveChances& chances,
                                RowMove best, bool gainsMost) {
    const MoveVerdict next = bestMovesOf(position, chances, best, 2).back();
    std::string merit = gainsMost && next.bestPoints > 0 ? tr("No move gains more at once.")
                                                         : purposeOfGift(position, best);
    if (next.played == best) return merit;
    if (merit.empty() && next.isMistake())
        return explain(reasonFor(position, next), {}, MoveName::NextBestMove);
    return paragraphOf(
        {merit, chancesAgainst(
                    msg("Its chance to win is {chance}, against {instead} for the next best idea."),
                    next)});
}

} // namespace

std::string reasonForHint(const RowPosition& position, RowMove best) {
    const MoveEffect effect = effectOf(position, best);
    if (effect.endsGame) return effect.lead > 0 ? "" : tr("Expert finds no better move.");
    const MoveChances chances(position);
    const MoveVerdict greed = judgeMove(position, greedyMove(compact(position)), chances);
    const bool gainsMost = effect.gain() == greed.playedPoints;
    return !gainsMost && greed.best == best
               ? caseAgainstGreed(position, greed)
               : caseAgainstNextBest(position, chances, best, gainsMost);
}

std::string adviceOn(const RowPosition& position, RowMove best) {
    constexpr int room = 190; // In characters: three lines of the smallest window.
    const std::string reason = reasonForHint(position, best);
    const bool tellsTheMove =
        reason.find(moveSentence(MoveName::BetterMove, effectOf(position, best), {})) !=
        std::string::npos;
    const std::string both = paragraphOf({explainMoveInFull(position, best), reason});
    // The table shows the move, so that is the part to spare.
    return tellsTheMove || characterCount(both) > room ? reason : both;
}

std::string tutorsDoubt(const RowPosition& position, const MoveVerdict& verdict) {
    return paragraphOf(
        {tr("That wins {chance} of games, and another move {best}.",
            {{"chance", asPercent(verdict.playedChance)}, {"best", asPercent(verdict.bestChance)}}),
         explainBriefly(reasonFor(position, verdict)), tr("Choose it again to play it anyway.")});
}

std::string faultOfDecoy(const Tactic& tactic, RowMove answer) {
    return explain(tactic.reasonFor(answer), {},
                   tactic.isOwnMistake ? MoveName::GameMove : MoveName::TemptingMove);
}

} // namespace gemline
