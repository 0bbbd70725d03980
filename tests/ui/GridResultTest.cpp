#include "ui/draw/TextLayout.hpp"

#include "support/Catch.hpp"
#include "support/GridTester.hpp"
#include "support/Levels.hpp"

namespace gemline::test {
namespace {

/// Its last move is made on the screen, and its result awaited.
class FinishedGame : public GridTester {
public:
    explicit FinishedGame(const GridSession& game) : GridTester(beforeLastMove(game)) {
        clickBoth(game.history.moves().back());
        awaitResult();
    }

private:
    static GridSession beforeLastMove(GridSession game) {
        game.history.undo();
        return game;
    }
};

} // namespace

TEST_CASE("A result counts up the score and shows the feats and new badges") {
    GridTester tester(withoutRefill("rrgr"));
    tester.clickBoth("1 4 left");
    tester.waitUntil([&] { return tester.sees("Now beat it!"); });
    CHECK(tester.sees(" 0 Your first score here"));
    tester.wait(3);
    for (const char* text : {" 30 Your first score here", "30 Best move", "×1 Longest cascade",
                             "Specials made", "New badge: First Light"})
        CHECK_THAT(tester.screen(), says(text));
}

TEST_CASE("A result ranks the score among the earlier ones") {
    const auto after = [](std::int64_t earlier) {
        const GridSession game = withoutRefill("rrgr");
        GridTester tester(game);
        tester.profile().record(
            {.scores = {{.id = 1, .variant = game.variant(), .score = earlier, .date = today()}}});
        tester.clickBoth("1 4 left");
        tester.awaitResult();
        return tester.screen();
    };
    CHECK_THAT(after(20), says("New best!") && says("10 more than before"));
    CHECK_THAT(after(50), says("Rank 2 of 2 · best 50") && !says("New best!"));
}

TEST_CASE("A finished Daily is headed by its medal and can be copied") {
    FinishedGame tester(dailyPlayedOn(today(), 30));
    CHECK(tester.seesExactly("Gold medal!"));
    CHECK(tester.sees("1 day in a row"));
    tester.click("copy");
    CHECK_THAT(tester.clipboard(), says(today().toString()) && says("30 points, 100% of par"));
    CHECK(tester.sees("Copied"));
    tester.click("next");
    CHECK(tester.sees("Mon Tue"));
}

TEST_CASE("A Daily that runs out of moves is done and not lost") {
    GridSession game = sessionOn(twoMoves, {.refill = false, .moveLimit = 1}, Mode::Daily);
    game.seed = 2026'12'24;
    game.par = 1000;
    FinishedGame tester(playedOn(game));
    CHECK(tester.seesExactly("Daily done"));
    CHECK_FALSE(tester.sees("Out of moves"));
}

TEST_CASE("A second try at a Daily is practice and the first is what is copied") {
    Tester tester;
    tester.profile().save(dailyPlayedOn(today(), 60));
    tester.app().play({dailyPlayedOn(today(), 30)});
    tester.wait(3);
    CHECK(tester.seesExactly("Practice done"));
    tester.press(ctrl(Key::C));
    CHECK_THAT(tester.clipboard(), says("50% of par"));
}

TEST_CASE("Timed ends on its own headline and leads to a full clock") {
    const GridSession game = newSession(GridSetup{.mode = Mode::Timed, .seed = 1});
    GridTester tester(game);
    tester.clickBoth(game.position().legalMoves()[0]);
    tester.wait(55);
    tester.awaitResult();
    CHECK(tester.seesExactly("Time is up"));
    tester.click("next");
    CHECK(tester.sees("Time 1:00"));
}

TEST_CASE("A won level shows its stars and leads to the next") {
    const GridSession game = wonLevel(1);
    FinishedGame tester(game);
    CHECK(tester.seesExactly(game.position().stars() == 3 ? "Flawless!" : "Level won!"));
    CHECK(tester.countOf("star_full.png") == game.position().stars());
    CHECK(tester.seesExactly(grouped(game.position().progress.score)));
    CHECK(tester.heard({ui::Sound::Win}));
    tester.press(Key::Enter);
    tester.wait(2);
    tester.press(Key::Enter);
    CHECK((tester.seesExactly("Level 2") && tester.has("board")));
}

TEST_CASE("A world's last level leads to the map of the next") {
    FinishedGame tester(wonLevel(10));
    tester.click("next");
    CHECK(tester.sees("World complete!"));
    tester.click("next");
    CHECK(tester.sees("World 2 of 8"));
}

TEST_CASE("A lost level shows what was left and Retry is one key away") {
    const GridSession game = lostLevel();
    FinishedGame tester(game);
    CHECK(tester.seesExactly("Out of moves"));
    CHECK(tester.sees("Still to go " + std::to_string(game.position().remaining(
                                           *game.position().rules.goals.begin()))));
    CHECK(tester.sees("% of the way"));
    CHECK(tester.seesExactly("Retry"));
    CHECK(tester.heard({ui::Sound::Loss}));
    tester.press(GENERATE(Key::R, Key::Enter));
    CHECK(tester.sees("Moves left 1 200"));
}

TEST_CASE("A result gives way to the board and to undo") {
    FinishedGame tester(playedOn(withoutRefill("rrgr")));
    tester.click("back");
    tester.wait(3);
    CHECK_FALSE(tester.sees("Best move"));
    tester.click("result");
    tester.press(ctrl(Key::Z));
    tester.wait(1);
    CHECK(tester.seenBoard() == "rrgr");
}

TEST_CASE("A past Daily leads back to its own day of the calendar") {
    FinishedGame tester(dailyPlayedOn(Date{2024'03'15}, 30));
    tester.click("next");
    CHECK(tester.seesExactly("March 2024"));
    CHECK(tester.seesExactly("15 March"));
}

TEST_CASE("A replayed level leads back to its own part of the map") {
    GridSession game = wonLevel(10);
    const Swap last = game.history.moves().back();
    game.history.undo();
    GridTester tester(game);
    tester.profile().save(wonLevel(21));
    SECTION("from the menu") {
        tester.clickEach({"menu", "new"});
        CHECK_THAT(tester.screen(), says("World 1 of 8") && says("Play level 10"));
    }
    SECTION("once it is won") {
        tester.clickBoth(last);
        tester.awaitResult();
        tester.clickEach({"next", "next"});
        CHECK_THAT(tester.screen(), says("World 2 of 8") && says("Play level 11"));
    }
}

} // namespace gemline::test
