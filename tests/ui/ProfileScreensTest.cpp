#include "support/Catch.hpp"
#include "support/GridTester.hpp"
#include "support/Levels.hpp"
#include "support/RowTester.hpp"

namespace gemline::test {
namespace {

GridSession dailyUnderWay() {
    GridSession game = sessionOn(twoMoves, rulesFor({.mode = Mode::Daily}), Mode::Daily);
    game.seed = 2026'12'24;
    game.par = 1000;
    return playedOn(game, 1);
}

} // namespace

TEST_CASE("A move is not shown to its end until it is on the disk and frames go on meanwhile") {
    MemoryStorage::Disk disk;
    GridTester tester(withoutRefill("rrgr"), &disk);
    tester.profile().flush();
    disk.stall(true);
    tester.clickBoth("1 4 left");
    CHECK(tester.framesDrawnIn(3) > 100);
    tester.press(Key::R);
    CHECK(tester.seenBoard() == "rrrg");
    CHECK_FALSE(tester.sees("Best move"));
    disk.stall(false);
    tester.awaitResult();
    CHECK(Profile(std::make_unique<MemoryStorage>(disk)).records().scores.size() == 1);
}

TEST_CASE("A gem is not put down in its row until the move is on the disk") {
    MemoryStorage::Disk disk;
    Tester tester(duelFrom(RuleSet::Classic, "", "", "BLUE 35"), &disk);
    tester.profile().flush();
    disk.stall(true);
    tester.click(placeOf(tester, {Seat::One, 0}));
    tester.wait(3);
    tester.click(placeOf(tester, {Seat::Two, 0}));
    CHECK_FALSE(tester.sees("leads"));
    disk.stall(false);
    tester.waitUntil([&] { return tester.sees("leads by 35"); });
    CHECK(tester.profile().unfinished(GameKind::Row).at(0).summary.played == 1);
}

TEST_CASE("Keys that are typed while a move is on its way to the disk make the next moves") {
    MemoryStorage::Disk disk;
    Tester tester(duelFrom(RuleSet::Classic, singles(3, 5), singles(3, 5), "BLUE 35"), &disk);
    tester.profile().flush();
    disk.stall(true);
    for (const Key key :
         {Key::Enter, Key::Up, Key::Home, Key::Right, Key::Enter, Key::Down, Key::Home, Key::Enter})
        tester.press(key);
    disk.stall(false);
    const auto waiting = [&] { return tester.profile().unfinished(GameKind::Row).at(0); };
    tester.waitUntil([&] { return waiting().summary.played == 3; });
    CHECK(std::get<RowSession>(waiting().open()).history.moves() ==
          std::vector<RowMove>{{Seat::One, 3}, {Seat::One, 1}, {Seat::Two, 0}});
}

TEST_CASE("No menu waits for the disk") {
    MemoryStorage::Disk disk;
    Tester tester(&disk);
    disk.stall(true);
    tester.clickEach({"records", "back", "daily", "back", "row.choose", "back", "settings",
                      "pace.fast", "back", "grid.choose", "journey"});
    CHECK(tester.sees("World 1 of"));
    CHECK(tester.app().settings().pace == Pace::Fast);
    disk.stall(false);
}

TEST_CASE("An open screen follows what another copy stores but not that copy's window") {
    Tester tester;
    profileIn(tester.data()).save(wonLevel(1));
    profileIn(tester.data()).changeSettings([](Settings& settings) {
        settings.muted = settings.fullScreen = true;
    });
    CHECK_FALSE(tester.sees("Play level 2"));
    tester.app().handle(ui::FocusGained{});
    CHECK(tester.sees("Play level 2"));
    CHECK(tester.app().settings() == Settings{.muted = true});
}

TEST_CASE("Help that would cost the day's gold is asked about once") {
    const ui::KeyPress help = GENERATE(ui::KeyPress{Key::H}, ctrl(Key::Z));

    GridTester tester(dailyUnderWay());
    tester.press(help);
    tester.press(help);
    CHECK(tester.sees("It costs this day's gold medal"));
    tester.press(Key::Enter);
    CHECK_THAT(tester.screen(), says("Moves left") && !says("assisted"));
    CHECK(tester.profile().records().helped.empty());

    tester.press(help);
    tester.click("accept");
    CHECK(tester.savedGrid().isAssisted());
    CHECK(tester.savedGrid().history.played() == (help.key == Key::H ? 1U : 0U));
    tester.press(Key::H);
    CHECK(tester.sees("Moves left"));
}

TEST_CASE("A game that is opened again after help says that it is assisted") {
    const GridSession saved = dailyUnderWay();
    GridTester tester(saved);
    tester.press(Key::H);
    tester.click("accept");
    tester.app().play({saved});
    tester.waitUntil([&] { return tester.sees("You have seen these gems before"); });
    CHECK(tester.sees("24/12/2026 · assisted"));
}

TEST_CASE("A level with no stars has no meter and a plain win") {
    const GridSession game = sessionOnLevel(parseLevel(easyLevel, "easy.txt"), 1);
    GridTester tester(game);
    CHECK(tester.countOf("star_empty.png") == 0);
    CHECK(tester.countOf("star_full.png") == 1); // The picture of its goal.
    tester.clickBoth(game.position().legalMoves()[0]);
    tester.awaitResult();
    CHECK(tester.seesExactly("Level won!"));
    CHECK(tester.countOf("star_empty.png") + tester.countOf("star_full.png") == 0);
    CHECK_FALSE(tester.sees("Next star"));
}

TEST_CASE("The stars of the meter stay on its card however far apart their scores are") {
    GridTester tester(sessionOnLevel(
        parseLevel("stars: 10 900000\n" + std::string(hopelessLevel), "far.txt"), 1));
    const ui::Rect card = tester.placeOf("score");
    REQUIRE(tester.countOf("star_empty.png") == 3);
    for (const auto& [name, rect] : tester.look().namedPictures()) {
        if (name.ends_with("star_empty.png")) CHECK(card.contains(rect.centre()));
    }
}

TEST_CASE("The map offers a level of the world that it shows") {
    Tester tester;
    for (int level = 1; level <= journeyLength(); ++level) {
        const Variant variant{.mode = Mode::Journey, .level = journeyLevel(level).card.name};
        if (level != 3)
            tester.profile().record({.scores = {{.id = freshGameId(),
                                                 .variant = variant,
                                                 .date = {},
                                                 .stars = level == 25 ? 1 : 2}}});
    }
    tester.app().play({wonLevel(10)});
    tester.wait(3);
    tester.clickEach({"next", "next"});
    CHECK(tester.sees("Play level 11"));
    tester.press(Key::PageDown);
    CHECK(tester.sees("Play level 25"));
    tester.press(Key::PageUp, 2);
    CHECK(tester.seesExactly("Play level 3"));
}

TEST_CASE("Fractions of a scroll add up to one turn of the page") {
    Tester tester;
    tester.app().go(ui::to::Map{});
    const auto scroll = [&](float lines, int times) {
        while (times-- > 0) tester.app().handle(ui::Scroll{lines});
    };
    scroll(0.1F, 9);
    CHECK(tester.sees("World 1 of"));
    scroll(0.1F, 1);
    CHECK(tester.sees("World 2 of"));
    scroll(0, 5);
    scroll(-0.3F, 3);
    tester.wait(2);
    scroll(-0.3F, 3);
    CHECK(tester.sees("World 2 of"));
}

TEST_CASE("Music stops while another window has the focus unless the player wants it") {
    Tester tester;
    tester.app().handle(ui::FocusLost{});
    CHECK_FALSE(tester.app().wantsMusic());
    tester.app().handle(ui::FocusGained{});
    CHECK(tester.app().wantsMusic());
    tester.wait(1);
    tester.clickEach({"settings", "background"});
    tester.app().handle(ui::FocusLost{});
    CHECK(tester.app().wantsMusic());
    CHECK(profileIn(tester.data()).settings().musicInBackground);
}

TEST_CASE("Ending a Daily early is warned of and then told alike on every screen") {
    GridSession game = dailyUnderWay();
    game.seed = static_cast<Seed>(today().number);
    GridTester tester(game);
    tester.clickEach({"menu", "giveUp"});
    CHECK(tester.sees("Your score so far will stand for this day"));
    tester.press(Key::End);
    tester.awaitResult();
    CHECK_THAT(tester.screen(), says("Ended early") && says("for your streak"));
    tester.click("next");
    CHECK_THAT(tester.screen(), says("Play again") && says("for your streak"));
    CHECK(tester.countOf("glyph_tick.png") == 0);
    tester.click("back");
    CHECK(tester.sees("Ended early"));
    game.id = freshGameId();
    tester.app().play({game});
    tester.wait(1);
    CHECK_THAT(tester.screen(), says("first try has settled") && !says("for gold"));
}

} // namespace gemline::test
