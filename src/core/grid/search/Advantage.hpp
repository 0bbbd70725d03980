#pragma once

#include "core/grid/rules/GridPosition.hpp"

#include <variant>

namespace gemline {

// What a better move does that a worse one does not, the most telling first. Those that speak of
// specials are certain; the figures are averages over sampled refills.
namespace advantage {

struct WinsAtOnce {
    int percent; ///< Of the time.
};
struct Combines {};
struct Makes {
    Special special;
};
struct ServesGoal {
    Goal goal;
};
struct SetsOff {
    Special special;
};
struct ClearsMore {
    int gems;
    int insteadOf;
};
struct KeepsSpecial {};
/// None of the others tells them apart.
struct BetterOverall {};

} // namespace advantage

using Advantage = std::variant<advantage::WinsAtOnce, advantage::Combines, advantage::Makes,
                               advantage::ServesGoal, advantage::SetsOff, advantage::ClearsMore,
                               advantage::KeepsSpecial, advantage::BetterOverall>;

/// Both moves must be legal.
Advantage advantageOf(Swap better, Swap worse, const GridPosition& position);

} // namespace gemline
