#pragma once

#include "core/grid/generator/LevelOrder.hpp"
#include "core/grid/rules/Level.hpp"
#include "core/system/Date.hpp"
#include "core/util/Steps.hpp"

#include <string>

// The trail of generated levels, and the level of the day. Both are the same for everyone.
namespace gemline {

inline constexpr Range<int> expeditionNumbers{1, 1'000'000};
inline constexpr int expeditionStopsAWorld = 10;

/// What a map can show of a level before it is made.
struct ExpeditionStop {
    std::string world;
    int targetPercent = 0;
    bool isHard = false;
};

// These three throw std::out_of_range for a number outside expeditionNumbers.

ExpeditionStop expeditionStop(int number);
/// It allows only the features that this level and those before it teach.
LevelOrder expeditionOrder(int number);
/// Named "expedition-N".
Steps<Level> expeditionLevelInSteps(int number);

/// Named "day-YYYYMMDD". It may use any feature.
Steps<Level> dayLevelInSteps(Date day);

} // namespace gemline
