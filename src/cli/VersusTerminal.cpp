#include "cli/VersusTerminal.hpp"

#include "cli/PrintVersus.hpp"
#include "core/grid/text/GridText.hpp"
#include "core/grid/text/Symbols.hpp"

#include <utility>

namespace gemline::cli {

VersusTerminal::VersusTerminal(const Console& console, Profile& profile, VersusSession session)
    : DuelTerminal(console, profile, std::move(session)) {
    console.say("Gem Grid, Versus, seed {}", game().seed);
    printVersusRules(console, game());
    console.say("Special gems: {}", legendOfSpecials());
}

std::string_view VersusTerminal::howToMove() const {
    return howToSwap;
}

bool VersusTerminal::tryMove(std::string_view text) {
    const auto swap = parseSwap(text);
    if (!swap) return false;
    if (const auto refusal = whyNotLegal(game().position().grid, *swap)) {
        console().say("{}", *refusal);
    } else {
        play(*swap);
    }
    return true;
}

void VersusTerminal::report(const std::string& mover, const VersusTurn& turn) const {
    printVersusTurn(console(), mover, turn);
}

void VersusTerminal::showHint(const VersusPosition& position) const {
    printVersusHint(console(), position);
}

void VersusTerminal::showReview() const {
    printVersusReview(console(), game());
}

} // namespace gemline::cli
