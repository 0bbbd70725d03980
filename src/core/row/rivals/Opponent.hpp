#pragma once

#include "core/row/RowPosition.hpp"
#include "core/util/Names.hpp"

#include <cstdint>

namespace gemline {

enum class Opponent : std::uint8_t { Easy, Greedy, Sharp, Expert };

constexpr auto namesOf(Opponent /*tag*/) {
    using enum Opponent;
    return std::to_array<Named<Opponent>>(
        {{Easy, "easy"}, {Greedy, "greedy"}, {Sharp, "sharp"}, {Expert, "expert"}});
}

/// A function of the position alone: it is repeatable, and cannot know the gems to come.
/// The game must not be over.
RowMove chooseMove(Opponent opponent, const RowPosition& position);

} // namespace gemline
