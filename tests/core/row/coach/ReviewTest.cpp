#include "core/row/coach/Review.hpp"

#include "words/coach/ReviewWords.hpp"
#include "words/coach/Wording.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"

namespace gemline::test {
namespace {

MoveVerdict verdictOf(Seat mover, double played, double best) {
    return {mover, {}, {}, played, best, 5, 5};
}

std::string summarised(const Review& review, std::optional<Seat> resigned = {}) {
    return gameSummaryText(review, resigned, {{Owner{}, Owner::named("Bo")}});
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
    CHECK(chanceDealtAt(review, 1) == -0.5);
    CHECK(luckAt(review, 1) == GemLuck::Bad);
    CHECK(countGems(review, Seat::One, GemLuck::Bad) == 1);
    CHECK(countGems(review, Seat::Two, GemLuck::Good) == 0);
}

TEST_CASE("A tie counts as half a win") {
    const RowPosition tied =
        rowPosition(RuleSet::Classic, singles(15, 5), singles(15, 5), "BLUE 0");
    CHECK(judgeMove(tied, {Seat::One, 0}).playedChance == 0.5);
}

TEST_CASE("Every mistake is listed, and a player's come worst first") {
    const Review review{verdictOf(Seat::One, 0.375, 0.5), verdictOf(Seat::Two, 0.49, 0.5),
                        verdictOf(Seat::One, 0, 0.5), verdictOf(Seat::One, 0.4375, 0.5),
                        verdictOf(Seat::One, 0.25, 0.5)};
    CHECK(mistakesIn(review) == std::vector<std::size_t>{0, 2, 3, 4});
    CHECK(mistakesBy(review, Seat::One) == std::vector<std::size_t>{2, 4, 0, 3});
    CHECK(mistakesBy(review, Seat::Two).empty());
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

TEST_CASE("A decided game is judged by its odds and by its points") {
    CHECK(verdictOf(Seat::One, 0.015, 0.04).isMistake());
    CHECK(verdictOf(Seat::One, 0.96, 0.985).isMistake());
    CHECK_FALSE(verdictOf(Seat::One, 0.03, 0.04).isMistake());
    const auto missing = [](double chance) {
        return MoveVerdict{Seat::One, {}, {}, chance, chance, 35, 325};
    };
    CHECK(missing(0).isMistake());
    CHECK(missing(0.999).isMistake());
    CHECK_FALSE(missing(0).isCostly());
    CHECK_FALSE(missing(0.5).isMistake());
    CHECK_FALSE(missing(1).isMistake());
}

TEST_CASE("Only a certainty is 0% or 100%") {
    CHECK(asPercent(0) == "0%");
    CHECK(asPercent(0.004) == "<1%");
    CHECK(asPercent(0.996) == ">99%");
    CHECK(asPercent(1) == "100%");
}

TEST_CASE("The key moment is the loser's costly move or else the gem that hurt it most") {
    Review review{verdictOf(Seat::One, 0.2, 0.5), verdictOf(Seat::Two, 0.45, 0.8),
                  verdictOf(Seat::One, 0.9, 0.9), verdictOf(Seat::Two, 0, 0)};
    CHECK(summarised(review) ==
          "Move 2 was the turning point: it cut Bo's chance to win from 80% to 45%.");
    review[1].playedChance = 0.65;
    CHECK(summarised(review) ==
          "Move 2 was Bo's biggest slip: it cut the chance to win from 80% to 65%.");
    review[1].playedChance = 0.75;
    CHECK(summarised(review) ==
          "The gem dealt for move 3 hurt most: it cut Bo's chance to win from 75% to 10%.");
    CHECK(summarised({verdictOf(Seat::One, 0, 0)}) == "No one move or gem decided this game.");
    CHECK_FALSE(keyMomentOf({}, std::nullopt));
}

TEST_CASE("A resignation is called one, and no gem is blamed if the player was ahead") {
    const Review review{verdictOf(Seat::One, 0.7, 0.7), verdictOf(Seat::Two, 0.4, 0.4)};
    CHECK(summarised(review, Seat::One) ==
          "You resigned after move 2, with the chance to win at 60%.");
    CHECK(summarised({}, Seat::Two) == "Bo resigned before the first move.");
}

TEST_CASE("Accuracy falls from 100 with the average penalty, and a short game has none") {
    Review review(7, verdictOf(Seat::One, 0.5, 0.5));
    CHECK_FALSE(accuracyOf(review, Seat::One));
    review.push_back(verdictOf(Seat::One, 0.5, 0.5));
    CHECK(accuracyOf(review, Seat::One) == 100);
    CHECK_FALSE(accuracyOf(review, Seat::Two));
    CHECK(accuracyOf(Review(8, verdictOf(Seat::One, 0.47, 0.5)), Seat::One) == 50);
    CHECK(accuracyOf(Review(8, verdictOf(Seat::One, 0, 1)), Seat::One) == 0);
    CHECK_FALSE(accuracyOf(Review(8, MoveVerdict{}), Seat::One)); // Nobody scored.
}

} // namespace gemline::test
