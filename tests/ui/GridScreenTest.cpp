#include "core/grid/search/Hint.hpp"
#include "ui/draw/Theme.hpp"

#include "support/Catch.hpp"
#include "support/GridTester.hpp"

namespace gemline::test {

TEST_CASE("The picture comes to rest on the game's board and then stops changing") {
    Random random(1);
    GridSession game =
        newSession(GridSetup{.mode = Mode::Zen, .height = 5, .width = 5, .colours = 5, .seed = 1});
    GridTester tester(game);
    tester.app().changeSettings(
        [calm = GENERATE(false, true)](Settings& any) { any.reducedMotion = calm; });
    const auto isBusy = [&] { return tester.app().advance(0.1F) && !tester.app().isOnlyAmbient(); };
    for (int move = 0; move < 60; ++move) {
        const Swap swap = randomMove(game.position(), random);
        game.history.play(swap);
        tester.clickBoth(swap);
        for (int frames = 0; frames < 200 && isBusy(); ++frames) tester.look();
        REQUIRE_FALSE(isBusy());
        REQUIRE(tester.seenBoard() == game.position().board.grid().toString());
    }
    CHECK(tester.heard({ui::Sound::Match, 1}));
}

TEST_CASE("Each special has its own picture and sound") {
    const auto check = [](std::string_view picture, ui::Sprite sprite, ui::Sound sound) {
        GridTester tester(withoutRefill(picture));
        tester.waitUntil([&] { return tester.sees(sprite); });
        const std::size_t lamps = tester.look().lights().size();
        tester.clickBoth("1 4 left");
        tester.wait(0.25F);
        CHECK(tester.look().lights().size() > lamps);
        CHECK(tester.heard({sound}));
    };
    check("r+rgr", ui::Sprite::Flame, ui::Sound::Flame);
    check("r*rgr", ui::Sprite::Star, ui::Sound::Star);
    check("r#rgr", ui::Sprite::Nova, ui::Sound::Nova);
    check("gbg@", ui::Sprite::Prism, ui::Sound::Prism);
}

TEST_CASE("Undo and redo and hints mark the game as assisted") {
    GridTester tester(withoutRefill(twoMoves));
    const std::string before = tester.seenBoard();
    tester.clickBoth("1 4 left");
    CHECK_FALSE(tester.sees("assisted"));
    SECTION("undo") {
        tester.press(ctrl(Key::Z));
        tester.wait(1);
        CHECK(tester.seenBoard() == before);
        tester.press(ctrl(Key::Y));
    }
    SECTION("a hint") {
        tester.click("hint");
        tester.waitUntil([&] { return tester.sees("No solution"); });
    }
    CHECK(tester.savedGrid().history.played() == 1);
    CHECK(tester.savedGrid().isAssisted());
}

TEST_CASE("A hint marks both gems until a move is made") {
    const GridSession game = newSession(GridSetup{.seed = 1});
    const Swap best = hintFor(game.position()).value();
    GridTester tester(game);
    const auto marked = [&] { return tester.cellsOutlinedIn(ui::theme::good); };
    tester.press(Key::H);
    tester.waitUntil([&] { return !marked().empty(); });
    CHECK(marked() == std::vector{best.from, best.to()});
    tester.clickBoth(best);
    CHECK(marked().empty());
}

TEST_CASE("M mutes and P pauses from the board") {
    GridTester tester(withoutRefill(twoMoves));
    tester.press(Key::M);
    CHECK(tester.profile().settings().muted);
    CHECK(tester.sees("Sound off"));
    tester.press(Key::M);
    CHECK_FALSE(tester.profile().settings().muted);
    tester.press(Key::P);
    CHECK(tester.sees("Paused"));
    tester.press(Key::P);
    CHECK_FALSE(tester.sees("Paused"));
}

TEST_CASE("With no move left the game says so and is recorded") {
    GridTester tester(withoutRefill("rrgr"));
    tester.clickBoth("1 4 left");
    tester.awaitResult();
    CHECK(tester.sees("No moves left"));
    CHECK_THAT(tester.screen(), says(" 30 Your first score here. Now beat it!"));
    CHECK(tester.heard({ui::Sound::Win}));
    CHECK(tester.profile().records().scores.size() == 1);
    tester.click("next");
    CHECK(tester.sees("Hint"));
}

TEST_CASE("A Daily game ends with how it stands to par") {
    const auto endingWith = [](std::int64_t par) {
        GridSession game = sessionOn("rrgr", {.refill = false}, Mode::Daily);
        game.seed = 2024'03'15;
        game.par = par;
        GridTester tester(game);
        tester.clickBoth("1 4 left");
        tester.awaitResult();
        return tester.screen();
    };
    CHECK_THAT(endingWith(20), says(" 30 10 ahead of par"));
    CHECK_THAT(endingWith(30), says(" 30 Level with par"));
    CHECK_THAT(endingWith(1030), says(" 30 1,000 short of par"));
}

TEST_CASE("A new level and a shuffle are announced") {
    GridTester tester(sessionOn("rrgr", {.reshuffle = true, .stageBar = {3, 1}}));
    tester.clickBoth("1 4 left");
    tester.waitUntil([&] { return tester.sees("Shuffling"); });
    tester.waitUntil([&] { return tester.sees("points ×2"); });
    CHECK(tester.heard({ui::Sound::LevelUp}));
}

TEST_CASE("The clock waits for the first move and stops with the board hidden") {
    const GridSession game = newSession(GridSetup{.mode = Mode::Timed, .seed = 1});
    GridTester tester(game);
    tester.wait(5);
    CHECK(tester.sees("Time 1:00"));
    tester.clickBoth(game.position().legalMoves()[0]);
    tester.wait(10);
    SECTION("on request") {
        tester.press(Key::Escape);
    }
    SECTION("when the window loses focus") {
        tester.app().handle(ui::FocusLost{});
    }
    CHECK(tester.look().pictures().size() < 10);
    tester.wait(100);
    checkWithin(static_cast<double>(tester.savedGrid().status().timePlayed.count()),
                {9900, 10'100});
    tester.click("resume");
    tester.wait(60);
    CHECK(tester.sees("Time is up"));
    CHECK(tester.heard({ui::Sound::Tick}));
    CHECK(tester.profile().standing().highScores().of({Mode::Timed}).size() == 1);
}

TEST_CASE("A Timed game is resumed paused") {
    Tester tester(playedOn(newSession(GridSetup{.mode = Mode::Timed}), 1));
    CHECK(tester.sees("Paused"));
}

TEST_CASE("A solved puzzle leads to the next") {
    const GridSession game = newSession(GridSetup{.mode = Mode::Puzzle});
    GridTester tester(game);
    tester.clickBoth(game.position().legalMoves()[0]);
    tester.awaitResult();
    CHECK(tester.sees("Solved!"));
    CHECK(tester.sees("Puzzle 1 in 1 move"));
    tester.press(Key::Enter);
    CHECK(tester.sees("Puzzle 2"));
}

TEST_CASE("Between two worlds a click where a button was only skips the passage") {
    GridTester tester(sessionOn("rrgr", {.reshuffle = true, .stageBar = {3, 1}}));
    const ui::Point button = tester.placeOf(GENERATE("hint", "undo")).centre();
    tester.clickBoth("1 4 left");
    tester.waitUntil([&] { return tester.sees("points ×2"); });
    tester.wait(0.5F);
    tester.click(button);
    tester.wait(0.5F);
    CHECK_FALSE(tester.sees("points ×2"));
    CHECK_FALSE(tester.savedGrid().isAssisted());
}

TEST_CASE("A puzzle has no seed to copy and a seed of 0 is one") {
    const bool isPuzzle = GENERATE(true, false);
    Tester tester(newSession(GridSetup{.mode = isPuzzle ? Mode::Puzzle : Mode::Zen, .seed = 0}));
    SECTION("by its key") {
        tester.press(ctrl(Key::C));
    }
    SECTION("from the menu") {
        tester.click("menu");
        REQUIRE(tester.has("seed") != isPuzzle);
        if (!isPuzzle) tester.click("seed");
    }
    CHECK(tester.clipboard() == (isPuzzle ? "" : "0"));
}

TEST_CASE("An assisted Daily neither lights nor promises gold") {
    const bool isAssisted = GENERATE(false, true);
    GridSession game = sessionOn(twoMoves, {.refill = false}, Mode::Daily);
    game.seed = 2024'03'15;
    game.par = 30;
    if (isAssisted) game.positionForHint();
    GridTester tester(game);
    tester.clickBoth("1 4 left");
    tester.wait(4);
    const auto sizeOf = [&](const std::string& medal) {
        const auto& drawn = tester.look().namedPictures();
        const auto found = std::ranges::find(drawn, medal, &Recorder::NamedPicture::name);
        REQUIRE(found != drawn.end());
        return found->rect.width;
    };
    const bool isGoldLit = sizeOf("pictures/medal_gold.png") == sizeOf("pictures/medal_silver.png");
    CHECK(isGoldLit != isAssisted);
    CHECK(tester.sees("Reach it for gold") != isAssisted);
}

} // namespace gemline::test
