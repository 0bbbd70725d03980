#pragma once

#include "core/game/DuelSession.hpp"
#include "core/grid/versus/VersusRivals.hpp"

#include <optional>

namespace gemline {

struct VersusSetup {
    PerSeat<Player> players{};
    std::optional<Seed> seed{}; ///< Empty for a fresh one.
    std::string arena{};        ///< A world's name, or empty for the plain board.

    bool operator==(const VersusSetup&) const = default;
};

using VersusSession = DuelSession<VersusPosition>;

VersusSession newSession(const VersusSetup& setup);

/// As for any duel, but in the same arena.
VersusSession rematch(const VersusSession& finished);

} // namespace gemline
