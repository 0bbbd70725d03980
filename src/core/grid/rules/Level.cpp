#include "core/grid/rules/Level.hpp"

#include "core/grid/rules/Deal.hpp"

#include <algorithm>
#include <utility>

namespace gemline {
namespace {

/// A layout with room for just one move, in seven colours, gets it from dealOnto() about 98 times
/// in 100. So many rounds leave no real chance of calling it unplayable.
constexpr int dealingRounds = 10;

GridPosition dealtForAMove(const Level& level, Random& random) {
    for (int round = 1;; ++round) {
        GridPosition start{level.rules,
                           dealOnto(level.layout, level.rules.coloursInPlay(), random)};
        if (!start.isOver() || round == dealingRounds) return start;
    }
}

} // namespace

GridGame Level::deal(std::uint64_t seed) const {
    Random random(seed);
    GridPosition start = dealtForAMove(*this, random);
    if (start.isOver()) {
        // Luck is no guarantee, but the deal by which the level was accepted is.
        Random accepted(0);
        start = dealtForAMove(*this, accepted);
    }
    return {std::move(start), random};
}

bool needsLaterRules(const GridPosition& start) {
    const auto countsTerrain = [](const Goal& goal) {
        return std::holds_alternative<Terrain>(goal.subject) && goal.amount > 0;
    };
    const auto holds = [&](Terrain terrain) { return start.board.countOf(terrain) > 0; };
    return start.board.hasFixtures() ||
           std::ranges::any_of(std::array{Terrain::Fuse, Terrain::Earth, Terrain::Treasure},
                               holds) ||
           start.rules.digging.isOn() || start.rules.colourOrder != usualColourOrder ||
           std::ranges::any_of(start.rules.goals, countsTerrain);
}

} // namespace gemline
