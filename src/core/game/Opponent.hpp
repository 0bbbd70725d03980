#pragma once

#include "core/util/Names.hpp"

#include <cstdint>

namespace gemline {

/// The computer's players, from the weakest to the strongest. Each duel has a chooseMove for them.
enum class Opponent : std::uint8_t { Easy, Greedy, Sharp, Expert };

constexpr auto namesOf(Opponent /*tag*/) {
    using enum Opponent;
    return std::to_array<Named<Opponent>>(
        {{Easy, "easy"}, {Greedy, "greedy"}, {Sharp, "sharp"}, {Expert, "expert"}});
}

} // namespace gemline
