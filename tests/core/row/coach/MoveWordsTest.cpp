#include "words/coach/MoveWords.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"

#include <functional>

namespace gemline::test {
namespace {

/// Of a move into `row`, when both players have that row.
std::string explained(RuleSet rules, std::string_view row, std::string_view piece, RowMove move) {
    return explainMove(rowPosition(rules, row, row, piece), move);
}

constexpr RowMove ownGap(int gap) {
    return {Seat::One, gap};
}

constexpr RowMove otherGap(int gap) {
    return {Seat::Two, gap};
}

} // namespace

TEST_CASE("A move is explained by what it does and whose points change") {
    const auto classic = std::bind_front(explained, RuleSet::Classic, "BLUE 40 -> BLUE 50");
    CHECK(classic("BLUE 10", ownGap(0)) == "Grows your blue block to 3: +120");
    CHECK(classic("BLUE 10", otherGap(1)) == "Grows their blue block to 3: they gain 120");
    CHECK(classic("GREEN 5", otherGap(1)) == "Splits their blue block: they lose 85");
    CHECK(classic("GREEN 5", ownGap(1)) == "Splits your blue block: you lose 85");
    CHECK(classic("GREEN 5", ownGap(2)) == "Stands alone in your row: +5");
    CHECK(classic("GREEN 0", otherGap(0)) == "Stands alone in their row");
}

TEST_CASE("Bombs and wildcards are explained") {
    const auto arcade = std::bind_front(explained, RuleSet::Arcade);
    CHECK(arcade("BLUE 10 -> GREEN 20", "BOMB", otherGap(1)) ==
          "Blows up 2 of their gems: they lose 30");
    CHECK(arcade("", "BOMB", ownGap(0)) == "Blows up nothing");
    CHECK(arcade("BLUE 10 -> GREEN 20", "WILD 0", ownGap(1)) == "Joins two of your blocks: +60");
    CHECK(arcade("BLUE 10", "WILD 0", ownGap(1)) == "Grows your blue block to 2: +10");
    CHECK(arcade("BLUE 10 -> WILD 0", "GREEN 0", ownGap(2)) == "Grows your mixed block to 3: +10");
    CHECK(arcade("BLUE 10", "BLUE 0 BOOSTER", ownGap(1)) == "Boosts your blue block: +30");
    CHECK(arcade("BLUE 10 -> WILD 0", "GREEN 0", otherGap(1)) ==
          "Splits their blue block: they lose 10");
}

TEST_CASE("In Runs a move is explained in pairs and runs") {
    const auto runs = std::bind_front(explained, RuleSet::Runs, "BLUE 10 -> BLUE 10 -> GREEN 5");
    CHECK(runs("BLUE 10", ownGap(0)) == "Completes your blue run: +90");
    CHECK(runs("GREEN 5", ownGap(3)) == "Pairs up your green gem");
    CHECK(runs("GREEN 5", otherGap(1)) == "Splits their blue pair");
    CHECK(explained(RuleSet::Runs, "GREEN 5 -> BLUE 10 -> BLUE 10 -> GREEN 5 -> GREEN 5", "BLUE 10",
                    ownGap(1)) == "Cascade of 2 runs in your row: +180");
}

TEST_CASE("A move that ends the game says who wins") {
    const std::string full = singles(15, 5);
    CHECK(explained(RuleSet::Classic, full, "BLUE 40", ownGap(0)) ==
          "Ends the game: you win by 40");
    CHECK(explained(RuleSet::Classic, full, "BLUE 40", otherGap(0)) ==
          "Ends the game: you lose by 40");
    CHECK(explained(RuleSet::Classic, full, "BLUE 0", ownGap(0)) == "Ends the game in a tie");
}

TEST_CASE("Every move's effect agrees with its preview and is told briefly") {
    const RuleSet rules = GENERATE(RuleSet::Classic, RuleSet::Arcade, RuleSet::Runs);
    Random random(1);
    for (int round = 0; round < 4; ++round) {
        RowGame game = newRowGame(rulesFor(rules), Random(random.next()));
        for (const RowPosition& now = game.position(); !now.isOver();
             game.play(randomMove(now, random))) {
            for (const RowMove move : now.legalMoves()) {
                REQUIRE(effectOf(now, move).scoreChange == now.preview(move).scoreChange);
                REQUIRE(explainMove(now, move).size() <= 48);
            }
        }
    }
}

} // namespace gemline::test
