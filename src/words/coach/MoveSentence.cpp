#include "words/coach/MoveSentence.hpp"

namespace gemline {
namespace {

Message endingSentence(int lead) {
    if (lead == 0) return msg("{move} ends the game in a tie.");
    if (lead > 0)
        return msgn("{move} ends the game {count} point ahead.",
                    "{move} ends the game {count} points ahead.");
    return msgn("{move} ends the game {count} point behind.",
                "{move} ends the game {count} points behind.");
}

OwnedMessage loneGemSentence(GemPower power) {
    if (power == GemPower::Booster)
        return {msg("{move} puts the booster by itself in your row."),
                msg("{move} puts the booster by itself in {name}'s row."),
                msg("{move} puts the booster by itself in their row.")};
    if (power == GemPower::Wild)
        return {msg("{move} puts the wildcard by itself in your row."),
                msg("{move} puts the wildcard by itself in {name}'s row."),
                msg("{move} puts the wildcard by itself in their row.")};
    return {msg("{move} puts the gem by itself in your row."),
            msg("{move} puts the gem by itself in {name}'s row."),
            msg("{move} puts the gem by itself in their row.")};
}

OwnedMessage growthSentence(const MoveEffect& effect) {
    if (effect.power == GemPower::Booster)
        return {msg("{move} adds the booster to your {blockColour} block."),
                msg("{move} adds the booster to {name}'s {blockColour} block."),
                msg("{move} adds the booster to their {blockColour} block.")};
    if (effect.power == GemPower::Wild)
        return {msg("{move} adds the wildcard to your {blockColour} block."),
                msg("{move} adds the wildcard to {name}'s {blockColour} block."),
                msg("{move} adds the wildcard to their {blockColour} block.")};
    if (effect.concernsAPair())
        return {msg("{move} pairs up your {gemColour} gem."),
                msg("{move} pairs up {name}'s {gemColour} gem."),
                msg("{move} pairs up their {gemColour} gem.")};
    if (effect.block.holdsBooster)
        return {msg("{move} grows your {blockColour} block, which holds a booster."),
                msg("{move} grows {name}'s {blockColour} block, which holds a booster."),
                msg("{move} grows their {blockColour} block, which holds a booster.")};
    return {msg("{move} grows your {blockColour} block to {length}."),
            msg("{move} grows {name}'s {blockColour} block to {length}."),
            msg("{move} grows their {blockColour} block to {length}.")};
}

OwnedMessage splitSentence(const MoveEffect& effect) {
    if (effect.power == GemPower::Booster)
        return {msg("{move} splits your {blockColour} block with the booster."),
                msg("{move} splits {name}'s {blockColour} block with the booster."),
                msg("{move} splits their {blockColour} block with the booster.")};
    if (effect.isBesideWildcard)
        return {msg("{move} splits your {blockColour} block at a wildcard."),
                msg("{move} splits {name}'s {blockColour} block at a wildcard."),
                msg("{move} splits their {blockColour} block at a wildcard.")};
    if (effect.block.holdsBooster)
        return {msg("{move} splits your {blockColour} block, which holds a booster."),
                msg("{move} splits {name}'s {blockColour} block, which holds a booster."),
                msg("{move} splits their {blockColour} block, which holds a booster.")};
    if (effect.concernsAPair())
        return {msg("{move} splits your {pairColour} pair."),
                msg("{move} splits {name}'s {pairColour} pair."),
                msg("{move} splits their {pairColour} pair.")};
    return {msg("{move} splits your {blockColour} block."),
            msg("{move} splits {name}'s {blockColour} block."),
            msg("{move} splits their {blockColour} block.")};
}

OwnedMessage blastSentence(const MoveEffect& effect) {
    if (effect.gemsBlasted == 0) return {msg("{move} blows up nothing.")};
    if (effect.blastJoinsBlocks)
        return {msg("{move} blows up {blasted} of your gems, which joins two blocks."),
                msg("{move} blows up {blasted} of {name}'s gems, which joins two blocks."),
                msg("{move} blows up {blasted} of their gems, which joins two blocks.")};
    return {msg("{move} blows up {blasted} of your gems."),
            msg("{move} blows up {blasted} of {name}'s gems."),
            msg("{move} blows up {blasted} of their gems.")};
}

OwnedMessage sentenceOf(const MoveEffect& effect) {
    if (effect.endsGame) return {endingSentence(effect.lead)};
    if (effect.isCascade())
        return {msg("{move} sets off a cascade of {runs} runs in your row."),
                msg("{move} sets off a cascade of {runs} runs in {name}'s row."),
                msg("{move} sets off a cascade of {runs} runs in their row.")};
    switch (effect.action) {
    case MoveAction::Grows: return growthSentence(effect);
    case MoveAction::Joins:
        return {msg("{move} joins two of your blocks with the wildcard."),
                msg("{move} joins two of {name}'s blocks with the wildcard."),
                msg("{move} joins two of their blocks with the wildcard.")};
    case MoveAction::Splits: return splitSentence(effect);
    case MoveAction::CompletesRun:
        return {msg("{move} completes your {runColour} run."),
                msg("{move} completes {name}'s {runColour} run."),
                msg("{move} completes their {runColour} run.")};
    case MoveAction::Blasts: return blastSentence(effect);
    case MoveAction::StandsAlone: break;
    }
    return loneGemSentence(effect.power);
}

} // namespace

std::string subjectFor(MoveName name) {
    switch (name) {
    case MoveName::ObviousMove: return trc("subject of a sentence", "The obvious move");
    case MoveName::BetterMove: return trc("subject of a sentence", "The better move");
    case MoveName::TemptingMove: return trc("subject of a sentence", "The tempting move");
    // TRANSLATORS: The move that the player made here in an earlier game.
    case MoveName::GameMove: return trc("subject of a sentence", "Your old move");
    case MoveName::NextBestMove: return trc("subject of a sentence", "The next best idea");
    case MoveName::ThisMove: break;
    }
    return trc("subject of a sentence", "This move");
}

std::string moveSentence(MoveName name, const MoveEffect& effect, const RowOwners& owners) {
    Arguments arguments = argumentsOf(effect);
    arguments.emplace_back("move", subjectFor(name));
    return tr(sentenceOf(effect), owners.of(effect), arguments);
}

} // namespace gemline
