#pragma once

#include "core/game/Duel.hpp"
#include "core/save/format/Fields.hpp"
#include "core/save/format/SaveLabel.hpp"

// What the saves of Gem Row and Versus share.

namespace gemline {

inline constexpr Range<int> duelScores{0, 100'000'000};

void visitPlayer(Fields& fields, Player& player);
void visitPlayers(Fields& fields, PerSeat<Player>& players);
void visitDuel(Fields& fields, DuelDetails& details, DuelStatus& status);

/// `hasMoves` counts the undone ones too.
GameSummary summaryOfDuel(const Duel& game, GameKind kind, std::string_view mode, bool hasMoves);

} // namespace gemline
