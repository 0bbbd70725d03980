#include "core/grid/search/Rating.hpp"

#include "core/grid/search/LevelPlayers.hpp"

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

} // namespace gemline::test
