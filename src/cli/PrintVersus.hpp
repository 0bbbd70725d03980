#pragma once

#include "cli/Console.hpp"
#include "core/grid/versus/VersusSession.hpp"

namespace gemline::cli {

void printVersusRules(const Console& console, const VersusSession& game);
void printVersusTurn(const Console& console, const std::string& mover, const VersusTurn& turn);
void printVersusHint(const Console& console, const VersusPosition& position);

/// Each player's accuracy and costliest moves.
void printVersusReview(const Console& console, const VersusSession& game);

} // namespace gemline::cli
