#include "core/row/rivals/Sharp.hpp"

#include "core/row/eval/Evaluator.hpp"
#include "core/row/eval/Weights.hpp"
#include "core/row/rivals/Policies.hpp"
#include "core/util/Table.hpp"

namespace gemline {
namespace {

/// Each is a percentage.
struct Awareness {
    int ownGaps;   ///< Of the gaps in its own row, those that it notices.
    int otherGaps; ///< The same for the other row.
    int hasty;     ///< Of its turns, those on which it plays the obvious move unexamined.
};

/// Set to put it about midway between Greedy and Expert. In Runs a little thought goes a long way.
constexpr auto awarenessByRules = std::to_array<Entry<RuleSet, Awareness>>({
    {RuleSet::Classic, {.ownGaps = 60, .otherGaps = 35, .hasty = 25}},
    {RuleSet::Arcade, {.ownGaps = 60, .otherGaps = 35, .hasty = 25}},
    {RuleSet::Runs, {.ownGaps = 40, .otherGaps = 20, .hasty = 40}},
});

} // namespace

RowMove sharpMove(const CompactPosition& position, Random& random) {
    const Awareness awareness = lookUp(awarenessByRules, position.rules.name);
    const RowMove obvious = greedyMove(position);
    if (random.below(100) < awareness.hasty) return obvious;

    const Evaluator evaluator(networkFor(position.rules.name), position);
    RatedMove best{obvious, evaluator.chanceAfter(obvious)};
    for (const RowMove move : position.legalMoves()) {
        const int noticed = move.row == position.mover ? awareness.ownGaps : awareness.otherGaps;
        if (random.below(100) >= noticed) continue;
        const Chance chance = evaluator.chanceAfter(move);
        if (chance > best.chance) best = {move, chance};
    }
    return best.move;
}

} // namespace gemline
