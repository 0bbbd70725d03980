#include "words/coach/AdviceWords.hpp"

#include "core/row/rivals/Policies.hpp"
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

std::string chancesAgainstGreed(const MoveVerdict& greed) {
    if (asPercent(greed.playedChance) == asPercent(greed.bestChance)) return "";
    return tr(
        "Its chance to win is {chance}, against {instead} for the obvious move.",
        {{"chance", asPercent(greed.bestChance)}, {"instead", asPercent(greed.playedChance)}});
}

} // namespace

std::string faultOfGreed(const RowPosition& position, const MoveVerdict& greed) {
    return explain(reasonFor(position, greed), {}, MoveName::ObviousMove);
}

std::string tutorsDoubt(const RowPosition& /*position*/, const MoveVerdict& verdict) {
    return tr(
        "That wins {chance} of games, and another move {best}. Choose it again to play "
        "it anyway.",
        {{"chance", asPercent(verdict.playedChance)}, {"best", asPercent(verdict.bestChance)}});
}

std::string adviceOn(const RowPosition& position, RowMove best) {
    const MoveEffect effect = effectOf(position, best);
    std::string caption = explainMoveInFull(position, best);
    if (effect.endsGame) return caption;
    const MoveVerdict greed = judgeMove(position, greedyMove(compact(position)));
    const bool forgoesPoints = greed.best == best && greed.playedPoints > effect.gain();
    if (!forgoesPoints || !greed.isMistake()) {
        return paragraphOf({caption, purposeOfGift(position, best),
                            forgoesPoints ? chancesAgainstGreed(greed) : ""});
    }
    const std::string fault = faultOfGreed(position, greed);
    const bool tellsTheMove =
        fault.find(moveSentence(MoveName::BetterMove, effect, {})) != std::string::npos;
    return paragraphOf({tellsTheMove ? "" : caption, fault});
}

} // namespace gemline
