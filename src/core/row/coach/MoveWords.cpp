#include "core/row/coach/MoveWords.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <string_view>

namespace gemline {
namespace {

std::string_view growthCaption(const MoveEffect& effect) {
    if (effect.concernsAPair()) return "Pairs up {owner} {colour} gem";
    if (effect.power == GemPower::Booster) return "Boosts {owner} {colour} block";
    return "Grows {owner} {colour} block to {gems}";
}

std::string_view captionPattern(const MoveEffect& effect) {
    if (effect.isCascade()) return "Cascade of {runs} runs in {owner} row";
    switch (effect.action) {
    case MoveAction::Grows: return growthCaption(effect);
    case MoveAction::Joins: return "Joins two of {owner} blocks";
    case MoveAction::Splits:
        return effect.concernsAPair() ? "Splits {owner} {colour} pair"
                                      : "Splits {owner} {colour} block";
    case MoveAction::CompletesRun: return "Completes {owner} {colour} run";
    case MoveAction::Blasts:
        return effect.gemsBlasted == 0 ? "Blows up nothing" : "Blows up {blasted} of {owner} gems";
    case MoveAction::StandsAlone: break;
    }
    return "Stands alone in {owner} row";
}

/// A sign would be ambiguous in the other row, so there it is spelt out.
std::string_view scoredCaptionPattern(const MoveEffect& effect) {
    if (effect.scoreChange == 0) return "{caption}";
    if (effect.scoreChange < 0)
        return effect.inOwnRow ? "{caption}: you lose {points}" : "{caption}: they lose {points}";
    return effect.inOwnRow ? "{caption}: +{points}" : "{caption}: they gain {points}";
}

std::string_view endingCaption(int lead) {
    if (lead == 0) return "Ends the game in a tie";
    return lead > 0 ? "Ends the game: you win by {points}" : "Ends the game: you lose by {points}";
}

} // namespace

std::string actionCaption(const MoveEffect& effect, const RowOwners& owners) {
    return fmt::format(fmt::runtime(captionPattern(effect)), fmt::arg("owner", owners.of(effect)),
                       fmt::arg("colour", nameOf(effect.block.colour)),
                       fmt::arg("gems", effect.block.gems), fmt::arg("runs", effect.runs),
                       fmt::arg("blasted", effect.gemsBlasted));
}

std::string explainMove(const RowPosition& position, RowMove move) {
    const MoveEffect effect = effectOf(position, move);
    if (effect.endsGame) {
        return fmt::format(fmt::runtime(endingCaption(effect.lead)),
                           fmt::arg("points", std::abs(effect.lead)));
    }
    return fmt::format(fmt::runtime(scoredCaptionPattern(effect)),
                       fmt::arg("caption", actionCaption(effect, {})),
                       fmt::arg("points", std::abs(effect.scoreChange)));
}

} // namespace gemline
