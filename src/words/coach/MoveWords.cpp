#include "words/coach/MoveWords.hpp"

namespace gemline {
namespace {

OwnedMessage growthCaption(const MoveEffect& effect) {
    if (effect.concernsAPair())
        return {msg("Pairs up your {gemColour} gem"), msg("Pairs up {name}'s {gemColour} gem"),
                msg("Pairs up their {gemColour} gem")};
    if (effect.power == GemPower::Booster)
        return {msg("Boosts your {blockColour} block"), msg("Boosts {name}'s {blockColour} block"),
                msg("Boosts their {blockColour} block")};
    return {msg("Grows your {blockColour} block to {length}"),
            msg("Grows {name}'s {blockColour} block to {length}"),
            msg("Grows their {blockColour} block to {length}")};
}

OwnedMessage splitCaption(const MoveEffect& effect) {
    if (effect.concernsAPair())
        return {msg("Splits your {pairColour} pair"), msg("Splits {name}'s {pairColour} pair"),
                msg("Splits their {pairColour} pair")};
    return {msg("Splits your {blockColour} block"), msg("Splits {name}'s {blockColour} block"),
            msg("Splits their {blockColour} block")};
}

OwnedMessage captionOf(const MoveEffect& effect) {
    if (effect.isCascade())
        return {msg("Cascade of {runs} runs in your row"),
                msg("Cascade of {runs} runs in {name}'s row"),
                msg("Cascade of {runs} runs in their row")};
    switch (effect.action) {
    case MoveAction::Grows: return growthCaption(effect);
    case MoveAction::Joins:
        return {msg("Joins two of your blocks"), msg("Joins two of {name}'s blocks"),
                msg("Joins two of their blocks")};
    case MoveAction::Splits: return splitCaption(effect);
    case MoveAction::CompletesRun:
        return {msg("Completes your {runColour} run"), msg("Completes {name}'s {runColour} run"),
                msg("Completes their {runColour} run")};
    case MoveAction::Blasts:
        if (effect.gemsBlasted == 0) return {msg("Blows up nothing")};
        return {msg("Blows up {blasted} of your gems"), msg("Blows up {blasted} of {name}'s gems"),
                msg("Blows up {blasted} of their gems")};
    case MoveAction::StandsAlone: break;
    }
    return {msg("Stands alone in your row"), msg("Stands alone in {name}'s row"),
            msg("Stands alone in their row")};
}

/// A sign would be ambiguous in the other row, so there it is spelt out.
Message scoredCaption(const MoveEffect& effect) {
    if (effect.scoreChange < 0)
        return effect.inOwnRow ? msg("{caption}: you lose {points}")
                               : msg("{caption}: they lose {points}");
    return effect.inOwnRow ? msg("{caption}: +{points}") : msg("{caption}: they gain {points}");
}

Message endingCaption(int lead) {
    if (lead == 0) return msg("Ends the game in a tie");
    return lead > 0 ? msg("Ends the game: you win by {points}")
                    : msg("Ends the game: you lose by {points}");
}

} // namespace

std::string explainMove(const RowPosition& position, RowMove move) {
    const MoveEffect effect = effectOf(position, move);
    if (effect.endsGame) return tr(endingCaption(effect.lead), {{"points", std::abs(effect.lead)}});
    std::string caption = tr(captionOf(effect), RowOwners{}.of(effect), argumentsOf(effect));
    if (effect.scoreChange == 0) return caption;
    return tr(scoredCaption(effect),
              {{"caption", caption}, {"points", std::abs(effect.scoreChange)}});
}

std::string explainMoveInFull(const RowPosition& position, RowMove move) {
    // TRANSLATORS: Only the full stop is yours to choose.
    return tr("{caption}.", {{"caption", explainMove(position, move)}});
}

std::string accountOf(const MoveEffect& effect, const RowOwners& owners) {
    constexpr OwnedMessage added{msg("Adds a gem to your row"), msg("Adds a gem to {name}'s row")};
    std::string caption = tr(effect.action == MoveAction::StandsAlone ? added : captionOf(effect),
                             owners.of(effect), argumentsOf(effect));
    if (effect.scoreChange == 0) return caption;
    return tr("{caption}: {points}",
              {{"caption", caption}, {"points", withSign(effect.scoreChange)}});
}

} // namespace gemline
