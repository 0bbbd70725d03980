#pragma once

#include "core/grid/generator/Evidence.hpp"

#include <cstdint>
#include <optional>

namespace gemline::generator {

enum class FlawKind : std::uint8_t {
    TooHard,     ///< The casual bot falls short of the target, at the best limit.
    TooEasy,     ///< It overshoots.
    Unfair,      ///< Fuses end too many games.
    Cramped,     ///< There are few moves to choose from.
    Starved,     ///< Cells stay empty.
    Dull,        ///< Too many moves achieve nothing.
    Lopsided,    ///< One goal outlasts another by far.
    IdleTerrain, ///< The level is won with much of its terrain still there.
    Lucky,       ///< Random play wins.
    BeyondSkill  ///< The hint does not.
};

struct Flaw {
    FlawKind kind;
    int excess; ///< By how much a bound is passed, in points of a percentage.
};

/// The worst that the evidence shows, of a level that has its move limit. There must be patient
/// games.
std::optional<Flaw> worstFlawOf(const Level& level, int targetPercent, const Evidence& evidence);

} // namespace gemline::generator
