#pragma once

#include "core/game/Seat.hpp"
#include "core/util/Names.hpp"

#include <cstdint>

namespace gemline {

enum class MatchFormat : std::uint8_t {
    Single, ///< No match: rematches make a series that has no end.
    FirstTo2,
    FirstTo3,
    FirstTo5,
    Paired, ///< Two games on one deal, which each player starts once.
};

constexpr auto namesOf(MatchFormat /*tag*/) {
    using enum MatchFormat;
    return std::to_array<Named<MatchFormat>>({{Single, "single"},
                                              {FirstTo2, "2"},
                                              {FirstTo3, "3"},
                                              {FirstTo5, "5"},
                                              {Paired, "paired"}});
}

/// 0 where wins do not decide.
constexpr int winsNeededIn(MatchFormat format) {
    using enum MatchFormat;
    constexpr auto wins = std::to_array<Entry<MatchFormat, int>>(
        {{Single, 0}, {FirstTo2, 2}, {FirstTo3, 3}, {FirstTo5, 5}, {Paired, 0}});
    return lookUp(wins, format);
}

/// The match that a game is a part of. Its wins so far are the game's series.
struct Match {
    MatchFormat format = MatchFormat::Single;
    PerSeat<int> carriedPoints{}; ///< From the first game of a paired deal.

    bool operator==(const Match&) const = default;
};

} // namespace gemline
