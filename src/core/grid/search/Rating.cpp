#include "core/grid/search/Rating.hpp"

#include "core/grid/search/LevelPlayers.hpp"
#include "core/system/Platform.hpp"
#include "core/util/Parallel.hpp"

#include <algorithm>
#include <span>

namespace gemline {
namespace {

constexpr int patientLimit = 99;

/// One seed, played by each bot.
struct Trial {
    bool randomWon = false;
    std::optional<int> casualMoves; ///< To win, given all the moves that it wants.
    Progress casual;                ///< Within the level's limit.
    Progress hinted;
    int hintedStars = 0;
    double hintSeconds = 0;
};

template <class Choose>
GridPosition playedOut(GridGame game, Choose choose) {
    while (!game.position().isOver()) game.playUnrecorded(choose(game.position()));
    return game.position();
}

Progress casualGame(const Level& level, Seed seed) {
    Random random(seed + 1);
    const auto choose = [&](const GridPosition& position) { return casualMove(position, random); };
    return playedOut(level.deal(seed), choose).progress;
}

Trial trialOf(const Level& level, Seed seed) {
    Trial trial;
    Random random(~seed);
    trial.randomWon = playedOut(level.deal(seed), [&](const GridPosition& position) {
                          return randomSwap(position.legalMoves(), random);
                      }).progress.hasWon;

    // It never looks at the limit, so one long game answers for every limit.
    Level patient = level;
    patient.rules.moveLimit = std::max(level.rules.moveLimit, patientLimit);
    patient.rules.finale = false;
    if (const Progress end = casualGame(patient, seed); end.hasWon) trial.casualMoves = end.moves;
    trial.casual = casualGame(level, seed);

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

/// The score that a third of a bot's wins reach, or two thirds, to the nearest hundred.
std::optional<int> scoreOfWins(std::span<const Trial> trials, Progress Trial::* bot,
                               std::size_t thirds) {
    std::vector<std::int64_t> scores;
    for (const Trial& trial : trials) {
        if ((trial.*bot).hasWon) scores.push_back((trial.*bot).score);
    }
    if (scores.empty()) return std::nullopt;
    std::ranges::sort(scores);
    const std::int64_t score = scores[(3 - thirds) * scores.size() / 3];
    return static_cast<int>(std::min<std::int64_t>(score + 50, StarScores::most) / 100 * 100);
}

StarScores starsFor(std::span<const Trial> trials) {
    const int byHint = scoreOfWins(trials, &Trial::hinted, 2).value_or(0);
    return {std::min(byHint, scoreOfWins(trials, &Trial::casual, 2).value_or(byHint)),
            scoreOfWins(trials, &Trial::hinted, 1).value_or(0)};
}

Rating ratingFrom(std::span<const Trial> trials, int targetPercent) {
    const auto share = [&](auto test) {
        return static_cast<double>(std::ranges::count_if(trials, test)) /
               static_cast<double>(trials.size());
    };
    Rating rating{.suggestedMoves = movesForTarget(trials, targetPercent),
                  .suggestedStars = starsFor(trials)};
    rating.randomWins = share(std::mem_fn(&Trial::randomWon));
    rating.casualWins = share([](const Trial& trial) { return trial.casual.hasWon; });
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
    for (std::size_t first = 0; first < trials.size(); first += seeds)
        ratings.push_back(ratingFrom(std::span(trials).subspan(first, seeds), plan.targetPercent));
    return ratings;
}

} // namespace gemline
