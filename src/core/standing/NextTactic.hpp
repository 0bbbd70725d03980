#pragma once

#include "core/row/coach/Tactic.hpp"
#include "core/save/Records.hpp"

namespace gemline {

/// The level of the tactics that the player is dealt.
int tacticLevelOf(const TacticsRecord& record);

/// One of the player's own mistakes, if one fits the theme that is due, until it is solved.
/// It follows from the records, so to leave a tactic and come back does not save a streak.
Steps<Tactic> nextTactic(const Records& records, RuleSet rules);

/// With the answer in its tallies and its skill, or among the corrected mistakes.
TacticsRecord afterTactic(TacticsRecord record, const Tactic& tactic, bool isSolved);

} // namespace gemline
