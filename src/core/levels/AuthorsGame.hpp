#pragma once

#include "core/grid/rules/Level.hpp"
#include "core/util/Entropy.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace gemline {

/// The proof that a level can be won. It holds no score, which only a replay can tell.
struct AuthorsGame {
    Seed seed = 0; ///< For Level::deal().
    std::vector<Swap> moves;

    bool operator==(const AuthorsGame&) const = default;
};

/// Empty unless the level is playable, and the game's last move wins it.
std::optional<std::int64_t> winningScore(const AuthorsGame& game, const Level& level);

} // namespace gemline
