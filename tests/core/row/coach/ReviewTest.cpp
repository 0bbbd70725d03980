#include "core/row/coach/Review.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"

namespace gemline::test {
namespace {

MoveVerdict verdictOf(Seat mover, double played, double best) {
    return {mover, {}, {}, played, best};
}

} // namespace

TEST_CASE("Throwing away a certain win costs all of it") {
    const RowPosition position =
        rowPosition(RuleSet::Classic, singles(15, 5), singles(15, 5), "BLUE 10");
    const MoveVerdict blunder = judgeMove(position, {Seat::Two, 0});
    CHECK(blunder.playedChance == 0);
    CHECK(blunder.bestChance == 1);
    CHECK(blunder.best.row == Seat::One);
    CHECK(blunder.chanceOf(Seat::Two) == 1);
    CHECK_FALSE(judgeMove(position, {Seat::One, 9}).isMistake());
}

TEST_CASE("A gem that leaves no good move is bad luck and no mistake") {
    const RowPosition position =
        rowPosition(RuleSet::Classic, singles(15, 5), singles(15, 50), "BLUE 0");
    const Review review{verdictOf(Seat::Two, 0.5, 0.5), judgeMove(position, {Seat::One, 0})};
    CHECK(review[1].cost() == 0);
    CHECK(luckAt(review, 1) == -0.5);
    CHECK(totalLuck(review, Seat::One) == -0.5);
    CHECK(totalLuck(review, Seat::Two) == 0.5);
}

TEST_CASE("A tie counts as half a win") {
    const RowPosition tied =
        rowPosition(RuleSet::Classic, singles(15, 5), singles(15, 5), "BLUE 0");
    CHECK(judgeMove(tied, {Seat::One, 0}).playedChance == 0.5);
}

TEST_CASE("Each player's three costliest moves come worst first") {
    const Review review{verdictOf(Seat::One, 0.375, 0.5), verdictOf(Seat::Two, 0.49, 0.5),
                        verdictOf(Seat::One, 0, 0.5), verdictOf(Seat::One, 0.4375, 0.5),
                        verdictOf(Seat::One, 0.25, 0.5)};
    CHECK(costliestMoves(review, Seat::One) == std::vector<std::size_t>{2, 4, 0});
    CHECK(costliestMoves(review, Seat::Two).empty());
    CHECK(totalCost(review, Seat::One) == 0.9375);
}

TEST_CASE("A verdict has both moves' points") {
    const RowPosition position =
        rowPosition(RuleSet::Classic, singles(15, 5), "GREEN 50 -> GREEN 50", "BLUE 5");
    const MoveVerdict verdict = judgeMove(position, {Seat::Two, 0});
    CHECK(verdict.best == RowMove{Seat::Two, 1});
    CHECK(verdict.playedPoints == -5);
    CHECK(verdict.bestPoints == 95);
    CHECK_THROWS_AS(judgeMove(position, {Seat::Two, 3}), std::out_of_range);
}

TEST_CASE("A review judges the moves that stand and finds no fault with a hint") {
    RowSession game = playedOn(newSession(against(Opponent::Easy)), 3);
    game.history.play(chooseMove(Opponent::Expert, game.position()));
    game = playedOn(game, 1);
    game.history.undo();
    const Review review = reviewOf(game.history);
    REQUIRE(review.size() == 4);
    CHECK(review[2].played == game.history.moves()[2]);
    CHECK(review[3].mover == Seat::Two);
    CHECK(review[3].cost() == 0);
}

TEST_CASE("A tutor lets a small mistake pass") {
    CHECK(verdictOf(Seat::One, 0.45, 0.5).isMistake());
    CHECK_FALSE(verdictOf(Seat::One, 0.45, 0.5).isCostly());
    CHECK(verdictOf(Seat::One, 0.4, 0.5).isCostly());
}

TEST_CASE("A retry must be no mistake and clearly better than the first try") {
    const auto chance = [](double played) { return verdictOf(Seat::One, played, 0.5); };
    CHECK(correctsMistake(chance(0.5), chance(0.46)));
    CHECK(correctsMistake(chance(0.475), chance(0.2)));
    CHECK_FALSE(correctsMistake(chance(0.45), chance(0.2)));
    CHECK_FALSE(correctsMistake(chance(0.475), chance(0.465)));
}

TEST_CASE("The turning point is the loser's costly move or else the gem that hurt it most") {
    Review review{verdictOf(Seat::One, 0.2, 0.5), verdictOf(Seat::Two, 0.65, 0.8),
                  verdictOf(Seat::One, 0.9, 0.9), verdictOf(Seat::Two, 0, 0)};
    CHECK(turningPoint(review) == 1U);
    review[1] = verdictOf(Seat::Two, 0.75, 0.8);
    CHECK(turningPoint(review) == 2U);
    CHECK_FALSE(turningPoint({}));
}

TEST_CASE("Accuracy falls from 100 with the average cost of a move") {
    const Review review{verdictOf(Seat::One, 0.5, 0.5), verdictOf(Seat::Two, 0.5, 0.5),
                        verdictOf(Seat::One, 0.44, 0.5)};
    CHECK(accuracyOf(review, Seat::One) == 50);
    CHECK(accuracyOf(review, Seat::Two) == 100);
    CHECK(accuracyOf({verdictOf(Seat::One, 0, 1)}, Seat::One) == 0);
    CHECK_FALSE(accuracyOf({verdictOf(Seat::One, 0, 1)}, Seat::Two));
}

} // namespace gemline::test
