#pragma once

#include "core/grid/rules/Mechanics.hpp"
#include "words/Message.hpp"

namespace gemline::ui {

/// How a mechanic is brought in, wherever it is first met.
struct MechanicWords {
    Mechanic mechanic;
    std::string_view lesson; ///< The name by which that happens only once.
    Message rule;
};

inline constexpr auto mechanicWords = std::to_array<MechanicWords>({
    {Mechanic::Portal, "portal", msg("What falls into a portal comes out of its twin.")},
    {Mechanic::Belt, "belt", msg("After each move, a belt carries all on it one step.")},
    {Mechanic::Fuse, "fuse",
     msg("Clear each gem with a fuse before it reaches zero, or you lose.")},
    {Mechanic::Spring, "spring", msg("When its count runs out, a spring gives a relic or a fuse.")},
});

constexpr const MechanicWords& wordsOf(Mechanic mechanic) {
    return rowFor(mechanicWords, mechanic, &MechanicWords::mechanic);
}

} // namespace gemline::ui
