#pragma once

#include "core/grid/generator/Playtest.hpp"
#include "core/util/Range.hpp"

#include <vector>

namespace gemline::generator {

inline constexpr Range<int> generatedMoveLimits{14, 30};

using PlaytestReports = std::vector<PlaytestReport>;

/// The games that have been played on a candidate so far.
struct Evidence {
    /// By the casual bot with the most moves. It never looks at the limit, so these answer for all.
    PlaytestReports patient;
    // At the limit that those suggest.
    PlaytestReports random;
    PlaytestReports hinted;
    PlaytestReports casual;
};

/// The percentage that were won in so many moves. There must be games.
int percentWonWithin(int moves, const PlaytestReports& games);

/// Of the limits that come equally near to the target, the shortest.
int moveLimitFor(int targetPercent, const Evidence& evidence);

/// Two in three wins earn two stars, and about one in three of the hint's earns three.
StarScores starScoresFrom(const Evidence& evidence);

} // namespace gemline::generator
