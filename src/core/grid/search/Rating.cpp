#include "core/grid/search/Rating.hpp"

#include "core/grid/search/LevelPlayers.hpp"
#include "core/grid/search/RatingBudget.hpp"
#include "core/grid/search/Suggestions.hpp"
#include "core/system/Platform.hpp"
#include "core/util/Parallel.hpp"

#include <algorithm>
#include <mutex>
#include <span>
#include <utility>

namespace gemline {
namespace {

constexpr int patientLimit = 99;
constexpr int fewestSeedsPaidFor = 100;

// The work of a move, for each cell of the board.
constexpr int quickMoveWork = 1;
constexpr int hintMoveWork = 16;

/// Pays for a move, given its work a cell. False once the game will not count, and may be dropped.
using PayForMove = std::function<bool(int)>;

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
GridPosition playedOut(GridGame game, Choose choose, int moveWork, const PayForMove& pay) {
    while (!game.position().isOver() && pay(moveWork)) game.playUnrecorded(choose(game.position()));
    return game.position();
}

Progress casualGame(const Level& level, Seed seed, const PayForMove& pay) {
    Random random(seed + 1);
    const auto choose = [&](const GridPosition& position) { return casualMove(position, random); };
    return playedOut(level.deal(seed), choose, quickMoveWork, pay).progress;
}

/// A hint on a large board takes many milliseconds, so a very long game goes on at ease.
GridPosition hintedGame(const Level& level, Seed seed, const PayForMove& pay) {
    GridGame game = level.deal(seed);
    Random random(seed + 1);
    while (!game.position().isOver()) {
        const bool isHinted = game.position().progress.moves < patientLimit;
        if (!pay(isHinted ? hintMoveWork : quickMoveWork)) break;
        game.playUnrecorded(isHinted ? bestForGoals(game.position())
                                     : casualMove(game.position(), random));
    }
    return game.position();
}

int patientLimitOf(const Level& level) {
    return std::max(level.rules.moveLimit, patientLimit);
}

Trial trialOf(const Level& level, Seed seed, const PayForMove& pay) {
    Trial trial;
    Random random(~seed);
    const auto anyMove = [&](const GridPosition& position) {
        return randomSwap(position.legalMoves(), random);
    };
    trial.randomWon = playedOut(level.deal(seed), anyMove, quickMoveWork, pay).progress.hasWon;

    // It never looks at the limit, so one long game answers for every limit.
    Level patient = level;
    patient.rules.moveLimit = patientLimitOf(level);
    patient.rules.finale = false;
    if (const Progress end = casualGame(patient, seed, pay); end.hasWon)
        trial.casualMoves = end.moves;
    trial.casual = casualGame(level, seed, pay);

    const double start = platform::threadCpuSeconds();
    const GridPosition end = hintedGame(level, seed, pay);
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
    return limitThatWins(percent, std::move(needed), trials.size());
}

std::vector<std::int64_t> scoresOfWins(std::span<const Trial> trials, Progress Trial::* bot) {
    std::vector<std::int64_t> scores;
    for (const Trial& trial : trials) {
        if ((trial.*bot).hasWon) scores.push_back((trial.*bot).score);
    }
    return scores;
}

Rating ratingFrom(std::span<const Trial> trials, int targetPercent) {
    const auto share = [&](auto test) {
        return static_cast<double>(std::ranges::count_if(trials, test)) /
               static_cast<double>(trials.size());
    };
    Rating rating{.seeds = static_cast<int>(trials.size()),
                  .suggestedMoves = movesForTarget(trials, targetPercent),
                  .suggestedStars = starsFrom(scoresOfWins(trials, &Trial::casual),
                                              scoresOfWins(trials, &Trial::hinted))};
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

/// How many times the usual work a move takes. A large board of few colours cascades on and on.
std::int64_t cascadeFactorOf(const Level& level) {
    constexpr int usualGems = 20;
    constexpr int samples = 16;
    std::int64_t gems = 0;
    for (Seed seed = 0; seed < samples; ++seed) {
        GridPosition position = level.deal(seed).position();
        position.rules.finale = false;
        Random random(seed);
        position.advance(randomSwap(position.legalMoves(), random), random);
        gems += position.progress.gemsCleared;
    }
    return std::max<std::int64_t>(gems / samples / usualGems, 1);
}

RatingBudget budgetFor(const Level& level, const RatingPlan& plan) {
    return {
        static_cast<std::size_t>(plan.seeds),
        std::min(plan.workASeed * std::max(plan.seeds, fewestSeedsPaidFor) / cascadeFactorOf(level),
                 mostWorkForASeed(level) * plan.seeds)};
}

/// The levels' budgets, for many threads at once, and the progress that they add up to.
class SharedBudgets {
public:
    SharedBudgets(const std::vector<Level>& levels, const RatingPlan& plan,
                  std::function<void(int)> onProgress)
        : onProgress_(std::move(onProgress)) {
        budgets_.reserve(levels.size());
        for (const Level& level : levels) budgets_.push_back(budgetFor(level, plan));
    }

    /// Calls `change` on a level's budget, and reports any progress that it makes.
    template <class Change>
    void update(std::size_t level, Change change) {
        const std::scoped_lock lock(mutex_);
        RatingBudget& budget = budgets_[level];
        const int before = budget.progressOutOf(ratingStepsALevel);
        change(budget);
        const int gained = budget.progressOutOf(ratingStepsALevel) - before;
        steps_ += gained;
        if (gained > 0) onProgress_(steps_);
    }

    /// For when the threads have ended.
    [[nodiscard]] const RatingBudget& of(std::size_t level) const { return budgets_[level]; }

private:
    std::function<void(int)> onProgress_;
    std::vector<RatingBudget> budgets_;
    std::mutex mutex_;
    int steps_ = 0;
};

} // namespace

std::int64_t mostWorkForASeed(const Level& level) {
    const int hintedMoves = std::min(level.rules.moveLimit, patientLimit);
    const int quickMoves = 3 * level.rules.moveLimit - hintedMoves + patientLimitOf(level);
    return std::int64_t{level.layout.size().cells()} *
           (quickMoves * quickMoveWork + hintedMoves * hintMoveWork);
}

std::vector<Rating> rate(const std::vector<Level>& levels, const RatingPlan& plan,
                         const std::function<void(int)>& onProgress) {
    const auto seeds = static_cast<std::size_t>(plan.seeds);
    std::vector<Trial> trials(levels.size() * seeds);
    SharedBudgets budgets(levels, plan, onProgress);
    const auto playTrial = [&](std::size_t task) {
        const std::size_t level = task / seeds;
        const std::size_t trial = task % seeds;
        const auto pay = [&](int moveWork) {
            const int work = moveWork * levels[level].layout.size().cells();
            bool fits = false;
            budgets.update(level, [&](RatingBudget& budget) { fits = budget.spend(trial, work); });
            return fits;
        };
        if (pay(0)) trials[task] = trialOf(levels[level], plan.firstSeed + trial, pay);
        budgets.update(level, [](RatingBudget& budget) { budget.finishTrial(); });
    };
    forEachInParallel(trials.size(), plan.threads, playTrial, [](int /*finished*/) {});

    std::vector<Rating> ratings;
    ratings.reserve(levels.size());
    for (std::size_t level = 0; level < levels.size(); ++level) {
        const auto counted =
            std::span(trials).subspan(level * seeds, budgets.of(level).trialsThatFit());
        ratings.push_back(ratingFrom(counted, plan.targetPercent));
    }
    return ratings;
}

} // namespace gemline
