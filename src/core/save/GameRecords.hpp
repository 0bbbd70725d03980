#pragma once

#include "core/save/Records.hpp"

// How a game becomes entries of the records.
namespace gemline {

// What two games share if they have the same start and the same gems to come.
Fingerprint dealOf(const GridSession& game);
Fingerprint dealOf(const RowSession& game);
Fingerprint dealOf(const VersusSession& game);

/// What a game adds to `records` as it stands: the help taken in it, and its ending if it is over.
Records recordsOf(const Session& game, Date date, const Records& records);

/// Whether help was taken in this game, or in another with the same start and the same gems to
/// come. What it showed is known to the player, however the game was begun again.
bool knowsOfHelp(const Records& records, const Session& game);

/// What adds the player's own accuracy to this ending, if that was recorded.
Records recordOfAccuracy(const AnyDuel& finished, int accuracy, const Records& records);

} // namespace gemline
