#include "core/grid/generator/Evidence.hpp"

#include <algorithm>
#include <cstdlib>

namespace gemline::generator {
namespace {

constexpr int starScoreStep = 100;
constexpr int twoStarPercent = 67;
constexpr int threeStarPercent = 33;

/// The score that so many of the wins reach, or 0 if there are none.
int scoreReachedBy(int percent, const PlaytestReports& games) {
    std::vector<int> scores;
    for (const PlaytestReport& game : games) {
        if (game.isWon) scores.push_back(static_cast<int>(game.score));
    }
    if (scores.empty()) return 0;
    std::ranges::sort(scores);
    const int score = scores.begin()[std::ssize(scores) * (100 - percent) / 100];
    return score / starScoreStep * starScoreStep;
}

} // namespace

int percentWonWithin(int moves, const PlaytestReports& games) {
    const auto wins = std::ranges::count_if(
        games, [&](const PlaytestReport& game) { return game.isWon && game.moves <= moves; });
    return static_cast<int>(100 * wins / std::ssize(games));
}

int moveLimitFor(int targetPercent, const Evidence& evidence) {
    const auto missAt = [&](int moves) {
        return std::abs(percentWonWithin(moves, evidence.patient) - targetPercent);
    };
    int best = generatedMoveLimits.least;
    for (int moves = best + 1; moves <= generatedMoveLimits.most; ++moves) {
        if (missAt(moves) < missAt(best)) best = moves;
    }
    return best;
}

StarScores starScoresFrom(const Evidence& evidence) {
    const int two = std::max(std::min(scoreReachedBy(twoStarPercent, evidence.casual),
                                      scoreReachedBy(twoStarPercent, evidence.hinted)),
                             starScoreStep);
    return {two, std::max(scoreReachedBy(threeStarPercent, evidence.hinted), two + starScoreStep)};
}

} // namespace gemline::generator
