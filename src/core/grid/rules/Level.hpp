#pragma once

#include "core/grid/rules/GridPosition.hpp"
#include "core/util/Range.hpp"

#include <string>

namespace gemline {

inline constexpr Range<int> levelSides{3, 16};
inline constexpr Range<int> levelMoveLimits{1, 999};

/// What a player is told of a level.
struct LevelCard {
    std::string name; ///< Lasting: the records know a level of the Journey by it.
    std::string title;
    std::string world;
    std::string lesson;   ///< May be empty.
    std::string author{}; ///< Likewise.

    bool operator==(const LevelCard&) const = default;
};

struct Level {
    LevelCard card;
    GridRules rules;
    Board layout; ///< A cell that wants a gem of any colour has none yet.

    /// The seed chooses the gems. If seed 0 deals a move, as it must in a level file, so does
    /// every seed.
    [[nodiscard]] GridGame deal(std::uint64_t seed) const;

    bool operator==(const Level&) const = default;
};

/// Without its goals, stars, moves and colours.
inline constexpr GridRules levelRules{.colours = 5,
                                      .specials = true,
                                      .combos = true,
                                      .comboIsAMove = true,
                                      .finale = true,
                                      .reshuffle = true};

/// Whether it has fixtures, fuses, earth, treasure, named colours or a goal that counts terrain,
/// none of which the first kind of challenge can hold.
bool needsLaterRules(const GridPosition& start);

} // namespace gemline
