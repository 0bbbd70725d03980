#include "core/row/coach/MoveSentence.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace gemline {
namespace {

std::string_view endingSentence(int lead) {
    if (lead == 0) return "{move} ends the game in a tie.";
    return lead > 0 ? "{move} ends the game {lead} points ahead."
                    : "{move} ends the game {lead} points behind.";
}

std::string_view loneGemSentence(GemPower power) {
    if (power == GemPower::Booster) return "{move} puts the booster by itself in {owner} row.";
    if (power == GemPower::Wild) return "{move} puts the wildcard by itself in {owner} row.";
    return "{move} puts the gem by itself in {owner} row.";
}

std::string_view growthSentence(const MoveEffect& effect) {
    if (effect.power == GemPower::Booster)
        return "{move} adds the booster to {owner} {colour} block.";
    if (effect.power == GemPower::Wild)
        return "{move} adds the wildcard to {owner} {colour} block.";
    if (effect.concernsAPair()) return "{move} pairs up {owner} {colour} gem.";
    if (effect.block.holdsBooster)
        return "{move} grows {owner} {colour} block, which holds a booster.";
    return "{move} grows {owner} {colour} block to {gems}.";
}

std::string_view splitSentence(const MoveEffect& effect) {
    if (effect.power == GemPower::Booster)
        return "{move} splits {owner} {colour} block with the booster.";
    if (effect.isBesideWildcard) return "{move} splits {owner} {colour} block at a wildcard.";
    if (effect.block.holdsBooster)
        return "{move} splits {owner} {colour} block, which holds a booster.";
    if (effect.concernsAPair()) return "{move} splits {owner} {colour} pair.";
    return "{move} splits {owner} {colour} block.";
}

std::string_view blastSentence(const MoveEffect& effect) {
    if (effect.gemsBlasted == 0) return "{move} blows up nothing.";
    return effect.blastJoinsBlocks
               ? "{move} blows up {blasted} of {owner} gems, which joins two blocks."
               : "{move} blows up {blasted} of {owner} gems.";
}

std::string_view sentencePattern(const MoveEffect& effect) {
    if (effect.endsGame) return endingSentence(effect.lead);
    if (effect.isCascade()) return "{move} sets off a cascade of {runs} runs in {owner} row.";
    switch (effect.action) {
    case MoveAction::Grows: return growthSentence(effect);
    case MoveAction::Joins: return "{move} joins two of {owner} blocks with the wildcard.";
    case MoveAction::Splits: return splitSentence(effect);
    case MoveAction::CompletesRun: return "{move} completes {owner} {colour} run.";
    case MoveAction::Blasts: return blastSentence(effect);
    case MoveAction::StandsAlone: break;
    }
    return loneGemSentence(effect.power);
}

} // namespace

std::string_view subjectFor(MoveName name) {
    switch (name) {
    case MoveName::ObviousMove: return "The obvious move";
    case MoveName::BetterMove: return "The better move";
    case MoveName::ThisMove: break;
    }
    return "This move";
}

std::string moveSentence(MoveName name, const MoveEffect& effect, const RowOwners& owners) {
    return fmt::format(
        fmt::runtime(sentencePattern(effect)), fmt::arg("move", subjectFor(name)),
        fmt::arg("owner", owners.of(effect)), fmt::arg("colour", nameOf(effect.block.colour)),
        fmt::arg("gems", effect.block.gems), fmt::arg("runs", effect.runs),
        fmt::arg("blasted", effect.gemsBlasted), fmt::arg("lead", std::abs(effect.lead)));
}

} // namespace gemline
