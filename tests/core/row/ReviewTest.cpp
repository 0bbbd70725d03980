#include "core/row/Review.hpp"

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
    const RowPosition level =
        rowPosition(RuleSet::Classic, singles(15, 5), singles(15, 5), "BLUE 0");
    CHECK(judgeMove(level, {Seat::One, 0}).playedChance == 0.5);
}

TEST_CASE("Each player's three costliest moves come worst first") {
    const Review review{verdictOf(Seat::One, 0.375, 0.5), verdictOf(Seat::Two, 0.49, 0.5),
                        verdictOf(Seat::One, 0, 0.5), verdictOf(Seat::One, 0.4375, 0.5),
                        verdictOf(Seat::One, 0.25, 0.5)};
    CHECK(costliestMoves(review, Seat::One) == std::vector<std::size_t>{2, 4, 0});
    CHECK(costliestMoves(review, Seat::Two).empty());
    CHECK(totalCost(review, Seat::One) == 0.9375);
}

} // namespace gemline::test
