#pragma once

#include "core/grid/rules/GridPosition.hpp"

#include <string>

namespace gemline {

/// What a player is told of a level.
struct LevelCard {
    std::string name; ///< Lasting: the records know a level of the Journey by it.
    std::string title;
    std::string world;
    std::string lesson; ///< May be empty.

    bool operator==(const LevelCard&) const = default;
};

struct Level {
    LevelCard card;
    GridRules rules;
    Board layout; ///< A cell that wants a gem of any colour has none yet.

    /// The seed chooses the gems. If seed 0 deals a move, as it must in a level file, so does
    /// every seed.
    [[nodiscard]] GridGame deal(std::uint64_t seed) const;
};

/// Without its goals, stars, moves and colours.
inline constexpr GridRules levelRules{.colours = 5,
                                      .specials = true,
                                      .combos = true,
                                      .comboIsAMove = true,
                                      .finale = true,
                                      .reshuffle = true};

} // namespace gemline
