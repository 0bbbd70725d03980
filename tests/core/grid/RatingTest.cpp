#include "core/grid/search/Rating.hpp"

#include "core/grid/search/LevelPlayers.hpp"
#include "core/grid/search/RatingBudget.hpp"
#include "core/grid/session/Journey.hpp"

#include "support/Catch.hpp"
#include "support/Levels.hpp"

namespace gemline::test {
namespace {

constexpr RatingPlan nineSeeds{.seeds = 9};

Level levelOfReds(int moves) {
    Level level = parseLevel("moves: 1\ngoal: red 15\n......\n......\n......\n......\n......", "a");
    level.rules.moveLimit = moves;
    return level;
}

Rating ratingOf(const Level& level, const RatingPlan& plan = nineSeeds) {
    return rate({level}, plan, [](int /*done*/) {}).at(0);
}

/// The lowest first.
template <class Bot>
std::vector<std::int64_t> scoresOfWins(const Level& level, Bot bot) {
    std::vector<std::int64_t> scores;
    for (Seed seed = 1; seed <= Seed{nineSeeds.seeds}; ++seed) {
        GridGame game = level.deal(seed);
        Random random(seed + 1);
        while (!game.position().isOver()) game.playUnrecorded(bot(game.position(), random));
        if (game.position().progress.hasWon) scores.push_back(game.position().progress.score);
    }
    std::ranges::sort(scores);
    return scores;
}

} // namespace

TEST_CASE("The suggested moves are the fewest that let the casual player reach the target") {
    const RatingPlan plan{.seeds = 9, .targetPercent = GENERATE(30, 100)};
    const int moves = present(ratingOf(levelOfReds(1), plan).suggestedMoves);
    CHECK(100 * ratingOf(levelOfReds(moves), plan).casualWins >= plan.targetPercent);
    CHECK(100 * ratingOf(levelOfReds(moves - 1), plan).casualWins < plan.targetPercent);
}

TEST_CASE("The suggested stars cut the bots' wins in thirds to the nearest hundred") {
    const Level level = levelOfReds(20);
    const auto casual = scoresOfWins(level, casualMove);
    const auto hinted = scoresOfWins(level, [](const GridPosition& position, Random& /*random*/) {
        return bestForGoals(position);
    });
    REQUIRE(casual.size() == 9);
    REQUIRE(hinted.size() == 9);
    const StarScores stars = ratingOf(level).suggestedStars;
    CHECK(std::abs(stars.two - std::min(casual[3], hinted[3])) <= 50);
    CHECK(std::abs(stars.three - hinted[6]) <= 50);
    CHECK((stars.two % 100 == 0 && stars.three % 100 == 0));
}

TEST_CASE("Nothing is suggested for a level that no bot wins") {
    const Rating rating = ratingOf(
        parseLevel("moves: 1\ngoal: red 99999\n....\n....\n....\n....", "a"), {.seeds = 2});
    CHECK_FALSE(rating.suggestedMoves);
    CHECK(rating.suggestedStars == StarScores{});
}

TEST_CASE("A rating is the same on one thread and on three") {
    const auto figuresOn = [](int threads) {
        const Rating rating = ratingOf(levelOfReds(5), {.seeds = 9, .threads = threads});
        return std::tuple(rating.randomWins, rating.casualWins, rating.hintWins, rating.threeStars,
                          rating.suggestedMoves, rating.suggestedStars);
    };
    CHECK(figuresOn(1) == figuresOn(3));
}

TEST_CASE("A rating that runs out of work rests on its first seeds on any number of threads") {
    const Level level = levelOfReds(5);
    const Rating cut = ratingOf(level, {.seeds = 9, .threads = GENERATE(1, 3), .workASeed = 130});
    checkWithin(cut.seeds, {2, 8});
    CHECK(cut.seeds == ratingOf(level, {.seeds = 9, .workASeed = 130}).seeds);
    const Rating whole = ratingOf(level, {.seeds = cut.seeds});
    CHECK(whole.seeds == cut.seeds);
    CHECK(cut.hintWins == whole.hintWins);
    CHECK(cut.suggestedMoves == whole.suggestedMoves);
    CHECK(cut.suggestedStars == whole.suggestedStars);
    CHECK(ratingOf(level, {.seeds = 9, .workASeed = 1}).seeds == 1);
}

TEST_CASE("A rating's budget drops a later trial when an earlier one needs its work") {
    RatingBudget budget(3, 100);
    CHECK(budget.spend(2, 30));
    CHECK(budget.spend(1, 40));
    CHECK(budget.spend(0, 60));
    CHECK_FALSE(budget.spend(2, 0));
    CHECK(budget.trialsThatFit() == 2);
    CHECK(budget.spend(0, 500));
    CHECK(budget.trialsThatFit() == 1);
}

TEST_CASE("The work of a rating covers the longest games of every level of the Journey") {
    for (const Level& level : journey()) CHECK(mostWorkForASeed(level) <= RatingPlan{}.workASeed);
}

TEST_CASE("A rating's progress grows within a single game and ends at the total") {
    std::vector<int> steps;
    rate({levelOfReds(5)}, {.seeds = 1}, [&](int done) { steps.push_back(done); });
    REQUIRE(steps.size() > 10);
    CHECK(std::ranges::adjacent_find(steps, std::greater_equal()) == steps.end());
    CHECK(steps.back() == ratingStepsALevel);
}

} // namespace gemline::test
