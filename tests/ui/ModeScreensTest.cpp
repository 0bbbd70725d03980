#include "core/grid/session/Journey.hpp"
#include "core/grid/session/Puzzles.hpp"
#include "words/Dates.hpp"

#include "support/Catch.hpp"
#include "support/GridTester.hpp"
#include "support/Levels.hpp"
#include "support/TourOfJourney.hpp"
#include "ui/grid/modes/ModeLooks.hpp"

#include <fmt/format.h>

namespace gemline::test {

TEST_CASE("The title leads to the next level in one click") {
    Tester tester;
    SECTION("the first") {
        tester.click("grid.play");
        CHECK(tester.sees("Level 1 First Light"));
    }
    SECTION("after a win") {
        tester.profile().save(wonLevel(1));
        tester.app().go(ui::to::Title{});
        CHECK(tester.sees("Play level 2"));
        tester.click("grid.play");
        CHECK(tester.sees("Level 2 " + journeyLevel(2).card.title));
    }
}

TEST_CASE("The mode cards show pictures and bests and progress") {
    Tester tester;
    tester.profile().save(playedOn(newSession(GridSetup{.mode = Mode::Puzzle})));
    tester.profile().record(journeyWins(20, 2));
    const Variant zen{Mode::Zen};
    tester.profile().record(
        {.scores = {{.id = 1, .variant = zen, .score = 1230, .date = today()}}});
    tester.click("grid.choose");
    for (const ui::ModeLook& look : ui::modeLooks())
        CHECK((look.partOf || tester.countOf(look.picture() + ".jpg") == 1));
    CHECK(tester.sees("40 / 240 stars Journey"));
    for (const char* text : {"Best 1,230 Zen", "New today Daily", "1 / 48 solved Puzzle"})
        CHECK_THAT(tester.screen(), says(text));
    CHECK_FALSE(tester.sees("Continue"));
}

TEST_CASE("Switching modes loses no game") {
    const GridSession classic = playedOn(newSession(GridSetup{.seed = 1}), 2);
    const GridSession zen = playedOn(newSession(GridSetup{.mode = Mode::Zen, .seed = 2}), 3);
    Tester tester;
    for (const GridSession& game : {classic, zen}) {
        tester.app().play({game});
        tester.press(Key::H);
    }
    for (const auto& [card, game] :
         {std::pair("classic.play", classic), std::pair("zen.play", zen)}) {
        tester.press(ctrl(Key::N));
        CHECK(tester.sees("Classic · 2 moves so far"));
        CHECK(tester.sees("Zen · 3 moves so far"));
        tester.click(card);
        tester.press(Key::H);
        CHECK(tester.savedGrid().position() == game.position());
        CHECK_FALSE(tester.sees("Your games"));
    }
}

TEST_CASE("A new game of a waiting mode warns that it will set the old one aside") {
    Tester tester(playedOn(newSession(GridSetup{.seed = 1}), 2));
    tester.press(Key::H);
    tester.press(ctrl(Key::N));
    tester.click("classic.more");
    CHECK(tester.sees("unfinished game will be kept"));
}

TEST_CASE("Customised choices are remembered but a seed is not") {
    Tester tester;
    tester.clickEach({"grid.choose", "classic.more", "rows", "specials", "seed"});
    tester.type("42");
    tester.click("back");
    CHECK(profileIn(tester.data()).settings().grid == GridSetup{.height = 9, .specials = false});
    tester.click("classic");
    tester.press(Key::H);
    CHECK(tester.savedGrid().position().board.size() == BoardSize{9, 8});
    CHECK_FALSE(tester.savedGrid().position().rules.specials);
}

TEST_CASE("A copied seed is pasted under Customise and deals the same board") {
    const GridSession game = newSession(GridSetup{.seed = 987});
    GridTester tester(game);
    tester.press(ctrl(Key::C));
    CHECK(tester.clipboard() == "987");
    tester.press(ctrl(Key::N));
    tester.clickEach({"classic.more", "paste", "start"});
    tester.wait(1);

    CHECK(tester.seenBoard() == game.position().board.grid().toString());
}

TEST_CASE("Paste says why it takes no seed") {
    Tester tester;
    tester.clickEach({"grid.choose", "classic.more", "paste"});
    CHECK(tester.sees("no text to paste"));
    tester.wait(10);
    tester.clipboard() = "hello";
    tester.click("paste");
    CHECK(tester.sees("A seed is a whole number"));
    CHECK(tester.sees("Random"));
}

TEST_CASE("The map opens two levels past the furthest won and shows the stars") {
    const GridSession won = wonLevel(1);
    Tester tester;
    tester.profile().save(won);
    tester.clickEach({"grid.choose", "journey"});
    CHECK(tester.countOf("map_stop.png") == 3);
    CHECK(tester.countOf("map_locked.png") == 7);
    CHECK(tester.countOf("star_empty.png") == 3 - won.position().stars());
    CHECK(tester.sees(fmt::format("{} / 30", won.position().stars())));
    CHECK(tester.sees("Play level 2"));
    tester.click("level.4");
    CHECK(tester.sees("Win level 2 or 3 to open this one"));
    tester.click("level.3");
    CHECK(tester.sees("Level 3 " + journeyLevel(3).card.title));
}

TEST_CASE("The map opens on the player's world and turns to the others") {
    Tester tester;
    tester.profile().save(wonLevel(10));
    tester.clickEach({"grid.choose", "journey"});
    CHECK(tester.sees("World 2 of 8"));
    CHECK(tester.look().painting() == "worlds/lagoon.jpg");
    CHECK(tester.has("walker"));
    tester.app().handle(ui::Scroll{-1});
    CHECK(tester.sees("World 1 of 8"));
    tester.press(Key::PageDown, 9);
    CHECK(tester.sees("World 8 of 8"));
    CHECK(tester.countOf("map_locked.png") == 10);
}

TEST_CASE("A stop of the map goes on with the game that waits there") {
    const GridSession game = playedOn(newLevel(2), 1);
    Tester tester;
    tester.profile().save(game);
    tester.clickEach({"grid.choose", "journey", "level.2"});
    tester.press(Key::H);
    CHECK(tester.savedGrid().position() == game.position());
}

TEST_CASE("The calendar shows the day's medal and the streak and copies the result") {
    Tester tester;
    tester.profile().save(dailyPlayedOn(today().plusDays(-1), 1000));
    tester.profile().save(dailyPlayedOn(today(), 30));
    tester.app().go(ui::to::Calendar{});
    CHECK(tester.countOf("medal_gold.png") == 2); // On its day, and large beside the month.
    for (const char* text : {"2 days in a row", "Par 30", "Practise"})
        CHECK_THAT(tester.screen(), says(text));
    tester.click("copy");
    CHECK_THAT(tester.clipboard(), says("Gemline Daily " + today().toString()));
}

TEST_CASE("A past day is played from the calendar and a future month is out of reach") {
    Tester tester;
    tester.click("daily");
    const std::string thisMonth =
        wordsFor(today().calendarDay().year() / today().calendarDay().month());
    CHECK_FALSE(tester.sees("Copy result"));
    tester.app().handle(ui::Scroll{1});
    CHECK(tester.sees(thisMonth));
    tester.press(Key::PageUp);
    tester.clickEach({"day.15", "play"});
    const Date lastMonth = today().plusDays(-(today().number % 100));
    CHECK(tester.sees(shortDate({lastMonth.number / 100 * 100 + 15})));
}

TEST_CASE("Badges show their progress and a finished game earns the first") {
    Tester tester;
    tester.clickEach({"records", "tab.badges"});
    CHECK_FALSE(tester.sees("Earned"));
    CHECK(tester.sees(" 0 / 50"));
    CHECK(tester.countOf("medal_bronze.png") == 0);

    tester.profile().save(playedOn(withoutRefill("rrgr")));
    tester.app().go(ui::to::Records{});
    tester.click("tab.badges");
    CHECK(tester.sees("Earned: 1 of "));
    CHECK(tester.sees(" 1 / 50"));
    CHECK(tester.countOf("medal_bronze.png") == 1);
    tester.click("tab.overview");
    CHECK_THAT(tester.screen(),
               says("3 Gems cleared") && says("1 Grid games 1 Moves made") && !says("Novas"));
}

TEST_CASE("The puzzle picker shows boards by difficulty and scrolls by wheel and drag") {
    Tester tester;
    tester.clickEach({"grid.choose", "puzzle.play"});
    CHECK(tester.sees("Lessons"));
    CHECK(std::ssize(tester.look().pictures()) > puzzle(1).board.gemCount());
    CHECK_FALSE(tester.sees("Fiendish"));
    SECTION("wheel") {
        tester.app().handle(ui::Scroll{100});
    }
    SECTION("drag") {
        const ui::Point grip = tester.placeOf("puzzle.2").centre();
        tester.point(ui::Pointer::Action::Press, grip);
        tester.point(ui::Pointer::Action::Release, grip - ui::Point{0, 2000});
    }
    CHECK(tester.sees("Fiendish"));
    tester.click("puzzle.48");
    CHECK(tester.sees("Puzzle 48"));
}

TEST_CASE("Restart asks before it throws a level's moves away") {
    const GridSession game =
        playedOn(newSession(GridSetup{.mode = Mode::Journey, .seed = 1, .level = 30}), 1);
    GridTester tester(game);
    tester.doubleClick(tester.placeOf("restart").centre());
    REQUIRE(tester.sees("Press again"));
    CHECK_FALSE(tester.sees(game.level.lesson.substr(0, 12)));
    SECTION("a second press restarts") {
        tester.click("restart");
        CHECK(profileIn(tester.data()).records().holdsGame(game.id));
    }
    SECTION("the question lapses") {
        tester.wait(5);
        CHECK_FALSE(tester.sees("Sure?"));
    }
    SECTION("a move withdraws the question") {
        tester.clickBoth(game.position().legalMoves()[0]);
        tester.click("restart");
        CHECK(tester.savedGrid().history.played() == 2);
        CHECK_FALSE(tester.savedGrid().isOver());
    }
}

TEST_CASE("Restart gives a puzzle back whole and sets nothing aside") {
    const GridSession game = newSession(GridSetup{.mode = Mode::Puzzle, .puzzle = 30});
    GridTester tester(game);
    const std::string start = tester.seenBoard();
    tester.clickBoth(game.position().legalMoves()[0]);
    tester.wait(0.6F);
    REQUIRE(tester.seenBoard() != start);
    tester.click("restart");
    tester.wait(1);
    CHECK(tester.seenBoard() == start);
    CHECK_FALSE(tester.sees("assisted"));
    tester.clickBoth(game.position().legalMoves()[0]);
    CHECK_FALSE(std::filesystem::exists(tester.data() / "set-aside"));
}

} // namespace gemline::test
