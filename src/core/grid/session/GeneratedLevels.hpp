#pragma once

#include "core/grid/generator/Expedition.hpp"
#include "core/grid/rules/Level.hpp"
#include "core/grid/session/GridSetup.hpp"
#include "core/util/Steps.hpp"

#include <string_view>

namespace gemline {

/// Which level a mode that generates them is asked for.
struct GeneratedLevelId {
    Mode mode;
    int number; ///< Along the Expedition, or a date's.

    static GeneratedLevelId of(const GridSetup& setup);

    bool operator==(const GeneratedLevelId&) const = default;
};

/// It takes a few tenths of a second. @throws std::out_of_range
Steps<Level> levelInSteps(GeneratedLevelId id);

/// 17 for "expedition-17", and 0 for a name that ends in no number.
int numberInLevelName(std::string_view name);

} // namespace gemline
