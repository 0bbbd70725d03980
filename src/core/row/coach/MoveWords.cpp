#include "core/row/coach/MoveWords.hpp"

#include "core/row/GemKinds.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace gemline {
namespace {

const std::string& ownerOf(const MoveEffect& effect, const RowOwners& owners) {
    return effect.inOwnRow ? owners.mover : owners.other;
}

/// "their blue", or "their" for a block of no one colour.
std::string ownerAndColour(const MoveEffect& effect, const RowOwners& owners) {
    const std::string& owner = ownerOf(effect, owners);
    return effect.colour ? fmt::format("{} {}", owner, nameOf(*effect.colour)) : owner;
}

bool concernsAPair(const MoveEffect& effect) {
    return effect.onlyRunsScore && effect.gems == 2;
}

std::string blockPhrase(const MoveEffect& effect, const RowOwners& owners) {
    return ownerAndColour(effect, owners) + (concernsAPair(effect) ? " pair" : " block");
}

std::string growthPhrase(const MoveEffect& effect, const RowOwners& owners) {
    if (concernsAPair(effect))
        return fmt::format("pairs up {} gem", ownerAndColour(effect, owners));
    return fmt::format("grows {} to {}", blockPhrase(effect, owners), effect.gems);
}

std::string blastPhrase(const MoveEffect& effect, const RowOwners& owners) {
    if (effect.gems == 0) return "blows up nothing";
    return fmt::format("blows up {} of {} gems", effect.gems, ownerOf(effect, owners));
}

/// A sign would be ambiguous in the other row, so there it is spelt out.
std::string pointsSuffix(const MoveEffect& effect) {
    const int change = effect.scoreChange;
    if (change == 0) return "";
    if (change < 0) return fmt::format(": {} lose {}", effect.inOwnRow ? "you" : "they", -change);
    return effect.inOwnRow ? fmt::format(": +{}", change) : fmt::format(": they gain {}", change);
}

std::string endingWords(int lead) {
    if (lead == 0) return "Ends the game in a tie";
    return fmt::format("Ends the game: you {} by {}", lead > 0 ? "win" : "lose", std::abs(lead));
}

} // namespace

std::string deedPhrase(const MoveEffect& effect, const RowOwners& owners) {
    const std::string& owner = ownerOf(effect, owners);
    switch (effect.deed) {
    case Deed::Grows: return growthPhrase(effect, owners);
    case Deed::Joins: return fmt::format("joins two of {} blocks", owner);
    case Deed::Splits: return "splits " + blockPhrase(effect, owners);
    case Deed::CompletesRun: return fmt::format("completes {} run", ownerAndColour(effect, owners));
    case Deed::Blasts: return blastPhrase(effect, owners);
    case Deed::StandsAlone: break;
    }
    return fmt::format("stands alone in {} row", owner);
}

std::string explainMove(const RowPosition& position, RowMove move) {
    const MoveEffect effect = effectOf(position, move);
    if (effect.endsGame) return endingWords(effect.lead);
    return capitalised(deedPhrase(effect, {})) + pointsSuffix(effect);
}

} // namespace gemline
