#pragma once

#include "core/game/Duel.hpp"
#include "words/coach/Wording.hpp"

#include <string>

// What both duels say of the score.

namespace gemline::ui {

/// "Pip leads by 20", of the scores as they are shown.
std::string leadOf(const PerSeat<std::int64_t>& scores, const PerSeat<Owner>& owners);

/// "Series 2 – 1", or how the match stands.
std::string tallyOf(const Duel& game);
/// "You win!", "Pip wins" or "A tie".
std::string headlineOf(const Duel& game);
} // namespace gemline::ui
