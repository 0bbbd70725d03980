#include "core/row/coach/BestMoves.hpp"

#include "core/row/coach/Reply.hpp"
#include "words/coach/MoveWords.hpp"

#include "Replay.hpp"
#include "support/Catch.hpp"
#include "support/Games.hpp"

namespace gemline::test {

TEST_CASE("The best moves start with Expert's and fall in order with true chances") {
    const RuleSet rules = GENERATE(RuleSet::Classic, RuleSet::Arcade, RuleSet::Runs);
    const RowPosition position =
        playedOn(newSession(RowSetup{.rules = rules, .seed = 1}), GENERATE(7, 14)).position();
    const MoveChances chances(position);
    const std::vector<MoveVerdict> best = bestMovesOf(position, chances, chances.best().move, 3);
    REQUIRE(best.size() == 3);
    CHECK(best[0].played == chooseMove(Opponent::Expert, position));
    CHECK(std::ranges::is_sorted(best, std::greater(), &MoveVerdict::playedChance));
    for (const MoveVerdict& verdict : best)
        CHECK(verdict.playedChance == recomputedChance(position, verdict.played));
}

TEST_CASE("Moves that do the same are ranked as one") {
    const RowPosition position =
        rowPosition(RuleSet::Classic, "GREEN 5 -> GREEN 20", "BLUE 5 -> ORANGE 5", "GREEN 50");
    const MoveChances chances(position);
    std::vector<std::string> captions;
    for (const MoveVerdict& verdict : bestMovesOf(position, chances, chances.best().move, 3))
        captions.push_back(explainMove(position, verdict.played));
    CHECK(captions == std::vector<std::string>{"Grows your green block to 3: +175",
                                               "Stands alone in their row: they gain 50"});
}

TEST_CASE("A reply's gap is found in the row as it was before the move") {
    const RowPosition position = rowPosition(
        RuleSet::Runs, "BLUE 5 -> GREEN 5 -> GREEN 5 -> ORANGE 5 -> ORANGE 5", "", "GREEN 5");
    const auto before = [&](int moved, int later) {
        return gapBefore(position, {Seat::One, moved}, {Seat::One, later}).gap;
    };
    CHECK(before(0, 5) == 4); // Between the oranges, each time.
    CHECK(before(5, 4) == 4);
    CHECK(before(2, 2) == 4);
    CHECK(before(2, 0) == 0);
    CHECK(gapBefore(position, {Seat::Two, 0}, {Seat::One, 3}) == RowMove{Seat::One, 3});
}

} // namespace gemline::test
