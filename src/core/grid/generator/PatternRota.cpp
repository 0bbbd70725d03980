#include "core/grid/generator/PatternRota.hpp"

#include "core/grid/generator/PatternBook.hpp"
#include "core/util/Entropy.hpp"

#include <utility>

namespace gemline::generator {
namespace {

/// Each half is shuffled apart, so that what ends one lap cannot start the next.
void shuffleHalves(std::vector<const Pattern*>& patterns, Random random) {
    const auto count = static_cast<int>(patterns.size());
    for (int last = 0; last < count; ++last) {
        const int first = last < count / 2 ? 0 : count / 2;
        std::swap(patterns.begin()[last], patterns.begin()[first + random.below(last - first + 1)]);
    }
}

} // namespace

PatternTurn patternTurnAt(int turn, Range<int> leastTargets) {
    std::vector<const Pattern*> patterns;
    for (const Pattern& pattern : levelPatterns()) {
        if (leastTargets.contains(pattern.leastTargetPercent)) patterns.push_back(&pattern);
    }
    const auto lapLength = static_cast<int>(patterns.size());
    const int lap = turn / lapLength;
    shuffleHalves(patterns, Random(static_cast<Seed>(lap)));
    return {patterns.begin()[turn % lapLength], lap};
}

} // namespace gemline::generator
