#pragma once

#include "core/game/DuelSession.hpp"
#include "core/row/rivals/Opponent.hpp"

#include <optional>

namespace gemline {

struct RowSetup {
    RuleSet rules = RuleSet::Classic;
    PerSeat<Player> players{};
    std::optional<Seed> seed{}; ///< Empty for a fresh one.

    bool operator==(const RowSetup&) const = default;
};

using RowSession = DuelSession<RowPosition>;

inline RowGame dealDuel(const RowRules& rules, Random random, Seat starter) {
    return newRowGame(rules, random, starter);
}

RowSession newSession(const RowSetup& setup);

} // namespace gemline
