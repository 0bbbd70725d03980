#pragma once

#include "core/grid/rules/Level.hpp"

#include <vector>

namespace gemline {

/// The levels that assets/levels/journey.list names, in its order.
const std::vector<Level>& journey();

inline int journeyLength() {
    return static_cast<int>(journey().size());
}

/// Levels are numbered from 1. @throws std::out_of_range
const Level& journeyLevel(int number);

/// Whether the next level lies in another world, or there is none.
inline bool endsAWorld(int number) {
    return number == journeyLength() ||
           journeyLevel(number + 1).card.world != journeyLevel(number).card.world;
}

/// The first level past that world, or the last of all.
int journeyLevelAfter(std::string_view world);

/// Whether assets/levels/hard.list names it, as it does those that the casual bot mostly loses.
bool isHardJourneyLevel(int number);

/// 0 if the Journey has no level of this name.
int journeyNumberOf(std::string_view name);

} // namespace gemline
