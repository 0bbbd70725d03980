#include "core/grid/search/Rating.hpp"

#include "core/Parallel.hpp"
#include "core/grid/search/LevelPlayers.hpp"
#include "core/system/Platform.hpp"

#include <algorithm>
#include <span>

namespace gemline {
namespace {

constexpr int patientLimit = 99;

/// One seed, played by each bot.
struct Trial {
    bool randomWon = false;
    std::optional<int> casualMoves; ///< To win, given all the moves that it wants.
    Progress hinted;
    int hintedStars = 0;
    double hintSeconds = 0;
};

template <class Choose>
GridPosition playedOut(GridGame game, Choose choose) {
    while (!game.position().isOver()) game.playUnrecorded(choose(game.position()));
    return game.position();
}

Trial trialOf(const Level& level, Seed seed) {
    Trial trial;
    Random whim(~seed);
    trial.randomWon = playedOut(level.deal(seed), [&](const GridPosition& position) {
                          return randomSwap(position.legalMoves(), whim);
                      }).progress.hasWon;

    // It never looks at the limit, so one long game answers for every limit.
    Level patient = level;
    patient.rules.moveLimit = std::max(level.rules.moveLimit, patientLimit);
    patient.rules.finale = false;
    whim = Random(seed + 1);
    const Progress casual = playedOut(patient.deal(seed), [&](const GridPosition& position) {
                                return casualMove(position, whim);
                            }).progress;
    if (casual.hasWon) trial.casualMoves = casual.moves;

    const double start = platform::threadCpuSeconds();
    const GridPosition end = playedOut(level.deal(seed), bestForGoals);
    trial.hintSeconds = platform::threadCpuSeconds() - start;
    trial.hinted = end.progress;
    trial.hintedStars = end.stars();
    return trial;
}

std::optional<int> movesForTarget(std::span<const Trial> trials, int percent) {
    std::vector<int> needed;
    for (const Trial& trial : trials) {
        if (trial.casualMoves) needed.push_back(*trial.casualMoves);
    }
    std::ranges::sort(needed);
    const std::size_t wins = (trials.size() * static_cast<std::size_t>(percent) + 99) / 100;
    return wins <= needed.size() ? std::optional(needed.at(wins - 1)) : std::nullopt;
}

StarScores starsFor(std::span<const Trial> trials) {
    std::vector<int> scores;
    for (const Trial& trial : trials) {
        if (trial.hinted.hasWon)
            scores.push_back(static_cast<int>(
                std::min<std::int64_t>(trial.hinted.score + 50, StarScores::most) / 100 * 100));
    }
    if (scores.empty()) return {};
    std::ranges::sort(scores);
    return {scores[scores.size() / 3], scores[2 * scores.size() / 3]};
}

Rating ratingFrom(std::span<const Trial> trials, const Level& level, int targetPercent) {
    const auto share = [&](auto test) {
        return static_cast<double>(std::ranges::count_if(trials, test)) /
               static_cast<double>(trials.size());
    };
    Rating rating{.suggestedMoves = movesForTarget(trials, targetPercent),
                  .suggestedStars = starsFor(trials)};
    rating.randomWins = share(std::mem_fn(&Trial::randomWon));
    rating.casualWins = share([&](const Trial& trial) {
        return trial.casualMoves && *trial.casualMoves <= level.rules.moveLimit;
    });
    rating.hintWins = share([](const Trial& trial) { return trial.hinted.hasWon; });
    if (rating.hintWins > 0)
        rating.threeStars =
            share([](const Trial& trial) { return trial.hintedStars == 3; }) / rating.hintWins;
    double moves = 0;
    for (const Trial& trial : trials) {
        rating.hintSecondsAMove += trial.hintSeconds;
        moves += trial.hinted.moves;
    }
    rating.hintSecondsAMove /= std::max(moves, 1.0);
    return rating;
}

} // namespace

std::vector<Rating> rate(const std::vector<Level>& levels, const RatingPlan& plan,
                         const std::function<void(int)>& onProgress) {
    const auto seeds = static_cast<std::size_t>(plan.seeds);
    std::vector<Trial> trials(levels.size() * seeds);
    forEachInParallel(
        trials.size(), plan.threads,
        [&](std::size_t task) {
            trials[task] = trialOf(levels[task / seeds], plan.firstSeed + task % seeds);
        },
        onProgress);
    std::vector<Rating> ratings;
    ratings.reserve(levels.size());
    for (const Level& level : levels) {
        ratings.push_back(ratingFrom(std::span(trials).subspan(ratings.size() * seeds, seeds),
                                     level, plan.targetPercent));
    }
    return ratings;
}

} // namespace gemline
