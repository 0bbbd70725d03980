#include "core/row/coach/CostInPoints.hpp"

#include "core/row/GemKinds.hpp"
#include "core/row/eval/Weights.hpp"

namespace gemline {
namespace {

constexpr int mostCredit = 3000; ///< In points.

double chanceWithCredit(CompactPosition after, int points) {
    after.scores[other(after.mover)] += points;
    const Network& network = networkFor(after.rules.name);
    return network.chanceFor(featuresOf(after, shapesOf(after))).opposite().fraction();
}

/// By chance or by odds, since a glance may start from another chance than the verdict's.
bool makesUpFor(const MoveVerdict& verdict, double before, double after) {
    const double best = verdict.bestChance;
    const double played = verdict.playedChance;
    return after - before >= verdict.cost() ||
           after * (1 - before) * played * (1 - best) >= before * (1 - after) * best * (1 - played);
}

} // namespace

int costInPoints(const RowPosition& position, const MoveVerdict& verdict) {
    const CompactPosition after = compact(position).after(verdict.played);
    const double before = chanceWithCredit(after, 0);
    int points = pointStep;
    while (points < mostCredit && !makesUpFor(verdict, before, chanceWithCredit(after, points)))
        points += pointStep;
    return points;
}

} // namespace gemline
