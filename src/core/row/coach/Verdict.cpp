#include "core/row/coach/Verdict.hpp"

#include "core/row/coach/MoveEffect.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace gemline {
namespace {

constexpr double decidedChance = 0.1;
constexpr int clearMargin = 50; ///< In points.

/// Beyond these the odds are not told apart. A mistake must show in whole percentages, and to be
/// less sure of a win than one could be is no fault above 99%.
constexpr double leastShownChance = 0.01;
constexpr double leastRatedChance = 0.0001;
constexpr double mostRatedChance = 0.99;

/// Near 50%, a chance moves a quarter as far as its log-odds.
constexpr double penaltyPerLogOdds = 0.25;
constexpr double penaltyPerPoint = 0.001;
/// So that one move in a decided game never counts for more than a blunder in an open one.
constexpr double mostDecidedPenalty = 0.25;

/// A move that beats Expert's by less is its equal, and points decide between them.
constexpr Chance negligibleChance{1000};

double oddsRatioOf(const MoveVerdict& verdict, double leastChance) {
    const auto odds = [leastChance](double chance) {
        chance = std::clamp(chance, leastChance, mostRatedChance);
        return chance / (1 - chance);
    };
    return odds(verdict.bestChance) / odds(verdict.playedChance);
}

/// A move that makes the win certain has missed nothing.
int marginMissedBy(const MoveVerdict& verdict) {
    if (!verdict.isDecided() || verdict.playedChance == 1) return 0;
    return verdict.bestPoints - verdict.playedPoints;
}

} // namespace

bool MoveVerdict::isDecided() const {
    return bestChance < decidedChance || playedChance > 1 - decidedChance;
}

bool MoveVerdict::losesChance() const {
    return cost() > excusableLoss.fraction() || oddsRatioOf(*this, leastShownChance) >= 2;
}

bool MoveVerdict::isMistake() const {
    return losesChance() || marginMissedBy(*this) >= clearMargin;
}

double MoveVerdict::penalty() const {
    const double byOdds = penaltyPerLogOdds * std::log(oddsRatioOf(*this, leastRatedChance));
    const double byMargin = penaltyPerPoint * marginMissedBy(*this);
    return std::max(cost(), std::min(std::max(byOdds, byMargin), mostDecidedPenalty));
}

MoveVerdict judgeMove(const RowPosition& position, RowMove played) {
    return judgeMove(position, played, MoveChances(position));
}

MoveVerdict judgeMove(const RowPosition& position, RowMove played, const MoveChances& chances) {
    if (!position.isLegal(played)) throw std::out_of_range("The position has no such move");
    const RatedMove& expert = chances.best();
    // The table has only glanced at most moves, and both chances must come from the same depth.
    const Chance chance =
        played == expert.move ? expert.chance : chanceAfterReplies(position, played);
    const int points = effectOf(position, played).gain();
    const int expertPoints = effectOf(position, expert.move).gain();
    const bool isBest =
        chance >= expert.chance + (points >= expertPoints ? Chance{} : negligibleChance);
    return {.mover = position.mover,
            .played = played,
            .best = isBest ? played : expert.move,
            .playedChance = chance.fraction(),
            .bestChance = std::max(chance, expert.chance).fraction(),
            .playedPoints = points,
            .bestPoints = isBest ? points : expertPoints};
}

bool correctsMistake(const MoveVerdict& retry, const MoveVerdict& mistake) {
    return !retry.isMistake() && retry.penalty() <= mistake.penalty() / 2;
}

} // namespace gemline
