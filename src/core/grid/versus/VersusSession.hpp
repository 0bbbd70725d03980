#pragma once

#include "core/game/DuelSession.hpp"
#include "core/grid/versus/VersusRivals.hpp"

#include <optional>

namespace gemline {

struct VersusSetup {
    PerSeat<Player> players{};
    std::optional<Seed> seed{}; ///< Empty for a fresh one.

    bool operator==(const VersusSetup&) const = default;
};

using VersusSession = DuelSession<VersusPosition>;

VersusSession newSession(const VersusSetup& setup);

} // namespace gemline
