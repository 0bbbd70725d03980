#include "support/Catch.hpp"
#include "support/Challenges.hpp"
#include "support/GridTester.hpp"

namespace gemline::test {
namespace {

/// Ana cleared three reds, and stopped.
GridSession challengeOfThirtyPoints() {
    GridSession hers = withoutRefill("rrgropwy/gbybwopw/byopgwbo/opwgbbob");
    hers.play(swapOf("1 4 left"));
    hers.markAssisted();
    hers.retire();
    return challengeFrom(hers);
}

} // namespace

TEST_CASE("A challenge is introduced, played, and ends with both results", "[challenge]") {
    GridTester tester(challengeOfThirtyPoints());
    CHECK_THAT(tester.screen(),
               says("Ana challenges you!") && says("30 points") && says("1 move · assisted"));
    tester.click("accept");
    CHECK_THAT(tester.screen(), says("Against Ana") && says("To beat: 30"));
    SECTION("a win") {
        tester.clickBoth("3 7 down");
        tester.awaitResult();
        CHECK_THAT(tester.screen(), says("You win!") && says("Ana 30 points 1 move · assisted"));
    }
    SECTION("a tie") {
        tester.clickBoth("1 4 left");
        tester.awaitResult();
        CHECK_THAT(tester.screen(), says("A tie") && says("You 30 points"));
    }
    CHECK(tester.control("answer").enabled);
    CHECK(tester.profile().records().results() == 0);
}

TEST_CASE("A challenge on an unplayed Daily offers that Daily first, and waits", "[challenge]") {
    GridTester tester(challengeFrom(playedOn(dailyOn(today()))));
    CHECK(tester.sees("silver at most"));
    tester.click("daily");
    CHECK_THAT(tester.screen(), says("Daily") && !says("Against") && !says("assisted"));
    CHECK(tester.profile().unfinished(GameKind::Grid, challengeModeName) != nullptr);
}

TEST_CASE("The player's own challenge says so", "[challenge]") {
    const GridSession own = playedOn(dailyOn(today()));
    Tester tester;
    tester.profile().save(own);
    tester.app().play({challengeFrom(own)});
    CHECK_THAT(tester.screen(), says("your own") && !says("silver"));
}

TEST_CASE("A game is watched by itself, or step by step", "[challenge]") {
    const GridSession game = retiredAfter(newSession(GridSetup{.seed = 3}), 4);
    GridTester tester(game);
    tester.app().go(ui::to::Watch{game, "Ana"});
    tester.click("play");
    tester.wait(3);
    CHECK(tester.sees("0/4"));
    tester.clickEach({"step", "step", "previous"});
    tester.wait(1);
    CHECK(tester.seenBoard() == game.history.after(1).position().board.grid().toString());
    tester.clickEach({"speed", "speed", "play"});
    tester.wait(3);
    CHECK_THAT(tester.screen(),
               says("4/4") && says(std::to_string(game.position().progress.score) + " points"));
    tester.click("play");
    CHECK(tester.sees("0/4"));
}

TEST_CASE("A missed move is tried again, and leaves no record but of the help", "[missed]") {
    GridSession game = sessionOn("rrgropwy/gbybwopw/byopgbyo/opwbbobb",
                                 {.specials = true, .moveLimit = 1}, Mode::Daily);
    GridTester tester(game);
    tester.clickBoth("1 4 left");
    tester.awaitResult();
    const int results = tester.profile().records().results();
    tester.click("missed");
    tester.wait(1);
    tester.clickBoth("1 4 left");
    CHECK(tester.sees("the move that you made"));
    tester.wait(8);
    CHECK(tester.seenBoard() == game.position().board.grid().toString());
    tester.clickBoth("3 6 down");
    CHECK(tester.sees("Well found!"));
    tester.click("best");
    CHECK(tester.sees("It makes a prism."));
    CHECK(tester.profile().records().results() == results);

    game.id = freshGameId();
    tester.app().play({game});
    CHECK(tester.sees("assisted"));
}

} // namespace gemline::test
