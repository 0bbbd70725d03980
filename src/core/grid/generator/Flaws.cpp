#include "core/grid/generator/Flaws.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <span>

namespace gemline::generator {
namespace {

constexpr int mostMissPercent = 5;
constexpr int mostBurntOutPercent = 35;
constexpr int fewestChoices = 6;
constexpr int mostEmptyPercent = 10;
/// Of the moves that the last goal takes, the first takes so many at least.
constexpr int earliestGoalPercent = 60;
constexpr int mostLeftStandingPercent = 40;
/// Well above the 70 that is promised, since it is judged on few games.
constexpr int leastHintedPercent = 80;

template <class Figure>
int sumOf(const PlaytestReports& games, Figure figure) {
    int sum = 0;
    for (const PlaytestReport& game : games) sum += static_cast<int>(std::invoke(figure, game));
    return sum;
}

int percentOf(int part, int whole) {
    return 100 * part / std::max(whole, 1);
}

template <class Figure>
int percentOfGames(const PlaytestReports& games, Figure figure) {
    return percentOf(sumOf(games, figure), static_cast<int>(games.size()));
}

template <class Figure>
int percentOfMoves(const PlaytestReports& games, Figure figure) {
    return percentOf(sumOf(games, figure), sumOf(games, &PlaytestReport::moves));
}

int firstGoalPercent(const Level& level, const PlaytestReports& games) {
    std::vector<int> moves(level.rules.goals.size());
    for (std::size_t goal = 0; goal < moves.size(); ++goal) {
        moves[goal] =
            sumOf(games, [&](const PlaytestReport& game) { return game.movesForGoal.at(goal); });
    }
    return percentOf(std::ranges::min(moves), std::ranges::max(moves));
}

int leftStandingPercent(const Level& level, const PlaytestReports& games) {
    const int left = sumOf(
        games, [](const PlaytestReport& game) { return game.isWon ? game.obstaclesLeft : 0; });
    const int given = sumOf(games, &PlaytestReport::isWon) * obstaclesOn(level.layout);
    return given > 0 ? percentOf(left, given) : 0;
}

/// An idle move is a wait for luck, which a tight limit has less room for: 46% at a target of 60.
int mostIdlePercent(int targetPercent) {
    return 10 + targetPercent * 3 / 5;
}

/// The more moves a level gives, the more luck can do: 20% at a target of 60, and 40% at 85.
int mostRandomPercent(int targetPercent) {
    return std::max(targetPercent * targetPercent / 180, 10);
}

int luckyExcess(const PlaytestReports& games, int targetPercent) {
    return percentOfGames(games, &PlaytestReport::isWon) - mostRandomPercent(targetPercent);
}

/// It counts double: a level that skill cannot win is worse than one that is a little dull.
int beyondSkillExcess(const PlaytestReports& games) {
    if (games.empty()) return 0;
    return 2 * (leastHintedPercent - percentOfGames(games, &PlaytestReport::isWon));
}

} // namespace

std::optional<Flaw> worstFlawOf(const Level& level, int targetPercent, const Evidence& evidence) {
    using enum FlawKind;
    const PlaytestReports& games = evidence.patient;
    const int miss = percentWonWithin(level.rules.moveLimit, games) - targetPercent;
    const int cells = level.layout.size().cells();
    const auto flaws = std::to_array<Flaw>({
        {TooHard, -miss - mostMissPercent},
        {TooEasy, miss - mostMissPercent},
        {Unfair, percentOfGames(games, &PlaytestReport::hasBurntOut) - mostBurntOutPercent},
        {Cramped, 100 - percentOfMoves(games, &PlaytestReport::choices) / fewestChoices},
        {Starved, percentOfMoves(games, &PlaytestReport::emptyCells) / cells - mostEmptyPercent},
        {Dull, percentOfMoves(games, &PlaytestReport::idleMoves) - mostIdlePercent(targetPercent)},
        {Lopsided, earliestGoalPercent - firstGoalPercent(level, games)},
        {IdleTerrain, leftStandingPercent(level, games) - mostLeftStandingPercent},
        {Lucky, luckyExcess(evidence.random, targetPercent)},
        {BeyondSkill, beyondSkillExcess(evidence.hinted)},
    });
    const Flaw worst = std::ranges::max(flaws, {}, &Flaw::excess);
    return worst.excess > 0 ? std::optional(worst) : std::nullopt;
}

} // namespace gemline::generator
