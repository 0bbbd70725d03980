#pragma once

#include "core/grid/board/Tile.hpp"

#include <algorithm>
#include <cstdint>

namespace gemline {

/// What a player would boast of.
struct Feats {
    std::int64_t bestMove = 0;
    int longestCascade = 0;
    PerSpecial made{};

    bool operator==(const Feats&) const = default;
};

/// The greater of each figure.
inline Feats bestOf(Feats one, const Feats& other) {
    one.bestMove = std::max(one.bestMove, other.bestMove);
    one.longestCascade = std::max(one.longestCascade, other.longestCascade);
    for (const Special special : everySpecial)
        one.made[special] = std::max(one.made[special], other.made[special]);
    return one;
}

struct Progress {
    std::int64_t score = 0;
    std::int64_t gemsCleared = 0;
    std::int64_t terrainHits = 0;
    int moves = 0;
    int stage = 1;     ///< Also the multiplier of all points.
    int stageGems = 0; ///< How full this stage's bar is.
    int secondsEarned = 0;
    int movesEarned = 0;
    int rowsDug = 0;
    Feats feats{};
    /// In the order of gemLetters. Only a game with goals counts them.
    std::array<int, gemLetters.size()> collected{};
    PerTerrain terrainCleared{}; ///< Likewise, by family: a cell counts at its last hit.
    bool hasWon = false;
    bool hasBurntOut = false; ///< A fuse has reached zero.

    bool operator==(const Progress&) const = default;
};

} // namespace gemline
