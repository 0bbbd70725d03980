#pragma once

#include "core/grid/rules/GridRules.hpp"

#include <string_view>

namespace gemline {

struct StarsReading {
    StarScores scores;
    bool mayBeOneNumber = false; ///< As "300,600" and "5 500" may.
};

/// Two scores, either of which may have its thousands set apart.
/// @throws std::invalid_argument unless there is just one way to read them.
StarsReading parseStars(std::string_view text);

} // namespace gemline
