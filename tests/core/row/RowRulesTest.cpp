#include "core/row/CompactRow.hpp"
#include "core/row/rivals/GapValues.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"

#include <map>

namespace gemline::test {
namespace {

/// "row = score", once the piece has gone into this gap of the mover's own row.
std::string placed(RuleSet rules, std::string_view row, std::string_view piece, int gap) {
    RowGame game(rowPosition(rules, row, "", piece), Random(1));
    game.play({Seat::One, gap});
    return game.position().rows[Seat::One].toString() + " = " +
           std::to_string(game.position().scores[Seat::One]);
}

void checkEveryGap(const RowPosition& position) {
    for (const RowMove move : position.legalMoves()) {
        const GapValues changes =
            scoreChanges(CompactRow(position.rows[move.row]), position.hand, position.rules);
        REQUIRE(changes.at(static_cast<std::size_t>(move.gap)) ==
                position.preview(move).scoreChange);
    }
}

} // namespace

TEST_CASE("Players alternate and may use either row") {
    RowGame game(rowPosition(RuleSet::Classic, "", "GREEN 10 -> GREEN 20", "BLUE 5"), Random(1));
    const RowTurn turn = game.play({Seat::Two, 1});
    CHECK(turn.scoreChange == 35 - 60);
    CHECK(game.position().scores[Seat::Two] == 35);
    CHECK(game.position().mover == Seat::Two);
    CHECK(newRowGame({}, Random(1)).position().mover == Seat::One);
}

TEST_CASE("The game ends as soon as either row holds 16") {
    for (const Seat seat : bothSeats) {
        RowGame game(rowPosition(RuleSet::Classic, singles(15, 5), singles(15, 5), "BLUE 5"),
                     Random(1));
        CHECK_FALSE(game.position().isOver());
        game.play({seat, 0});
        CHECK(game.position().isOver());
        CHECK(game.position().leader() == seat);
        CHECK(game.position().legalMoves().empty());
    }
}

TEST_CASE("A bomb blows up the gem on each side of its gap") {
    constexpr std::string_view row = "BLUE 10 -> GREEN 5 -> ORANGE 5 -> BLUE 20";
    CHECK(placed(RuleSet::Arcade, row, "BOMB", 2) == "BLUE 10 -> BLUE 20 = 60");
    CHECK(placed(RuleSet::Arcade, row, "BOMB", 0) == "GREEN 5 -> ORANGE 5 -> BLUE 20 = 30");
    CHECK(placed(RuleSet::Arcade, row, "BOMB", 4) == "BLUE 10 -> GREEN 5 -> ORANGE 5 = 20");
    CHECK(placed(RuleSet::Arcade, "", "BOMB", 0) == " = 0");
}

TEST_CASE("A bomb in the last slot does not end the game") {
    RowGame game(rowPosition(RuleSet::Arcade, singles(15, 5), "", "BOMB"), Random(1));
    game.play({Seat::One, 7});
    CHECK(game.position().rows[Seat::One].size() == 13);
    CHECK_FALSE(game.position().isOver());
}

TEST_CASE("A wildcard joins both its neighbours") {
    CHECK(parseRow("GREEN 20 -> WILD 10 -> BLUE 30 -> BLUE 0").score() == 60 * 4);
    CHECK(parseRow("BLUE 5 -> WILD 10 -> WILD 10 -> ORANGE 5").score() == 30 * 4);
    CHECK(parseRow("WILD 10 -> BLUE 5 -> GREEN 50").score() == 15 * 2 + 50);
    CHECK(parseRow("WILD 10").score() == 10);
}

TEST_CASE("Each booster adds 3 to its own block's multiplier") {
    CHECK(parseRow("BLUE 10 BOOSTER").score() == 30);
    CHECK(parseRow("BLUE 10 -> BLUE 10 BOOSTER -> BLUE 0 BOOSTER -> GREEN 5").score() ==
          20 * 7 + 5);
}

TEST_CASE("Only Arcade deals special pieces") {
    Random random(1);
    std::map<GemPower, int> counts;
    for (int i = 0; i < 10'000; ++i) {
        ++counts[dealPiece(rulesFor(RuleSet::Arcade), random).getPower()];
        REQUIRE(dealPiece(rulesFor(RuleSet::Classic), random).getPower() == GemPower::None);
        REQUIRE(dealPiece(rulesFor(RuleSet::Runs), random).getPower() == GemPower::None);
    }
    checkWithin(counts[GemPower::Bomb], {720, 880});
    checkWithin(counts[GemPower::Wild], {620, 780});
    checkWithin(counts[GemPower::Booster], {720, 880});
}

TEST_CASE("A dealt wildcard has points and a bomb has none") {
    Random random(1);
    std::map<GemPower, int> most;
    for (int i = 0; i < 2000; ++i) {
        const Gem piece = dealPiece(rulesFor(RuleSet::Arcade), random);
        most[piece.getPower()] = std::max(most[piece.getPower()], piece.getPoints());
    }
    CHECK(most.at(GemPower::Wild) == 50);
    CHECK(most.at(GemPower::Bomb) == 0);
}

TEST_CASE("In Runs only a completed run scores and it frees its slots") {
    CHECK(placed(RuleSet::Runs, "BLUE 10", "BLUE 20", 0) == "BLUE 20 -> BLUE 10 = 0");
    CHECK(placed(RuleSet::Runs, "BLUE 10 -> BLUE 5 -> GREEN 5", "BLUE 20", 0) == "GREEN 5 = 105");
}

TEST_CASE("Gems that close the gap chain for a multiple") {
    constexpr std::string_view row =
        "GREEN 5 -> GREEN 5 -> BLUE 10 -> BLUE 10 -> GREEN 5 -> GREEN 5";
    constexpr int twoRuns = 30 * 3 + 20 * 4 * 2;
    CHECK(placed(RuleSet::Runs, row, "BLUE 10", 3) == " = " + std::to_string(twoRuns));
    const std::string longer = "ORANGE 5 -> " + std::string(row) + " -> ORANGE 5 -> ORANGE 5";
    CHECK(placed(RuleSet::Runs, longer, "BLUE 10", 4) ==
          " = " + std::to_string(twoRuns + 15 * 3 * 3));
}

TEST_CASE("A run scores for the owner of the row and the turn limit ends the game") {
    RowPosition position = rowPosition(RuleSet::Runs, "", "BLUE 10 -> BLUE 10", "BLUE 10");
    position.turnsPlayed = position.rules.turnLimit - 1;
    RowGame game(position, Random(1));
    CHECK_FALSE(position.isOver());
    CHECK(game.play({Seat::Two, 0}).bursts == std::vector{Burst{0, 3, 90}});
    CHECK(game.position().leadOf(Seat::Two) == 90);
    CHECK(game.position().isOver());
}

TEST_CASE("The searches' compact row and gap values agree with GemList") {
    Random random(1);
    for (int round = 0; round < 90; ++round) {
        RowGame game = newRowGame(rulesFor(static_cast<RuleSet>(round % 3)), Random(random.next()));
        while (!game.position().isOver()) {
            checkEveryGap(game.position());
            const RowMove move = randomMove(game.position(), random);
            CompactPosition twin = compact(game.position());
            Random future = game.random();
            twin.advance(move, future);
            game.play(move);
            REQUIRE(twin == compact(game.position()));
        }
    }
}

} // namespace gemline::test
