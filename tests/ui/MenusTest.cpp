#include "ui/controls/ControlPainter.hpp"

#include "support/Catch.hpp"
#include "support/Tester.hpp"

namespace gemline::test {

TEST_CASE("Gem Row is set up by mouse with a typed name") {
    Tester tester;
    tester.app().noteTaught("row");
    tester.clickEach({"Gem Row", "Customise", "Type a name"});
    tester.type("Zoë\n, Queen");
    tester.type(" of all the gems");
    tester.press(Key::Backspace);
    tester.click("Aurum", 1);
    tester.click("Runs");
    tester.click("Start");
    CHECK(tester.sees("Runs · "));
    CHECK(tester.seesExactly("Zoë, Quee"));
    CHECK(tester.seesExactly("Aurum"));
}

TEST_CASE("Gem Grid is set up by keyboard and a typed seed replays its game") {
    Tester tester;
    tester.clickEach({"Modes", "Customise"});
    tester.press(Key::Tab, 5);
    tester.press(Key::Left, 9);
    tester.press(Key::Tab, 3);
    for (const char* letter : {"4", "x", "2"}) tester.type(letter);
    tester.press(Key::Tab, 3);
    tester.press(Key::Enter);
    tester.press(Key::H);
    CHECK(tester.savedGrid().position() ==
          newSession(GridSetup{.colours = 4, .seed = 42}).position());
    CHECK(tester.sees("Seed 42"));
}

TEST_CASE("A paste that a field cannot take says why") {
    Tester tester;
    tester.clickEach({"Modes", "Customise", "Random"});
    tester.app().handle(ui::Typed{"hello", true});
    CHECK(tester.sees("A seed is a whole number"));
    tester.app().handle(ui::Typed{"Seed 4242\n", true});
    CHECK(tester.sees("4242"));
}

TEST_CASE("The puzzle list opens on the first that is unsolved") {
    Tester tester;
    tester.profile().save(playedOn(newSession(GridSetup{.mode = Mode::Puzzle})));
    tester.clickEach({"Modes", "Puzzle"});
    CHECK(tester.sees("1 of 48 solved"));
    tester.press(Key::Enter);
    CHECK(tester.sees("Puzzle 2"));
}

TEST_CASE("The title offers Continue and a new game sets the old one aside") {
    Tester tester(newSession(RowSetup{}));
    tester.press(Key::Enter, 3);
    tester.press(Key::Escape);
    tester.click("Title screen");
    tester.click("Continue Classic");
    CHECK(tester.sees("Player 2 to move"));
    tester.press(ctrl(Key::N));
    CHECK(tester.sees("sets your unfinished one aside"));
    tester.press(Key::Enter, 2);
    CHECK(tester.sees("is set aside"));
    tester.press(ctrl(Key::O));
    tester.click("Set aside");
    tester.click(tester.textStarting("Gem Row · Classic · 3 moves"));
    tester.press(Key::Enter);
    CHECK(tester.savedRow().history.played() == 4);
}

TEST_CASE("Resigning asks first and shows in the records") {
    Tester tester(newSession(against(Opponent::Easy)));
    tester.press(Key::Escape);
    tester.click("Resign");
    CHECK(tester.sees("Press again"));
    tester.press(Key::Enter);
    tester.wait(1);
    CHECK(tester.sees("You resigned"));
    CHECK(tester.heard({ui::Sound::Loss}));
    tester.press(Key::Escape, 2);
    tester.click("Records");
    tester.click("Classic");
    CHECK(tester.sees("No scores yet"));
    tester.click("Gem Row");
    CHECK(tester.sees("Pip (easy) 0 – 1 – 0"));
}

TEST_CASE("An assisted score is marked in the records") {
    Tester tester(playedOn(newSession(GridSetup{.mode = Mode::Zen}), 2));
    tester.press(ctrl(Key::Z));
    for (const Key key : {Key::Escape, Key::End, Key::End, Key::Escape, Key::R}) tester.press(key);
    tester.click("Zen");
    CHECK_THAT(tester.screen(),
               says(std::to_string(tester.savedGrid().position().progress.score % 1000) + " * 1 "));
}

TEST_CASE("Settings take effect and are kept") {
    Tester tester;
    tester.click("Settings");
    tester.click("Fast");
    tester.click("On", 2);
    tester.click("70%");
    tester.press(Key::Left, 2);
    tester.click("1280 × 800");
    tester.press(Key::Left, 2);
    tester.press(Key::F11);
    tester.click("Off");
    const Settings expected{60, true, Pace::Fast, true, true, {1024, 720}};
    CHECK(tester.app().settings() == expected);
    CHECK(profileIn(tester.data()).settings() == expected);
}

TEST_CASE("A flag's mute and size are not stored") {
    const Scratch scratch;
    Profile profile = profileIn(scratch);
    ui::App app(profile, {.size = WindowSize{700, 500}, .mute = true});
    app.changeSettings([](Settings& settings) { settings.pace = Pace::Slow; });
    app.sound({ui::Sound::Win});
    CHECK(app.takeCues().empty());
    CHECK(profile.settings() == Settings{.pace = Pace::Slow});
    app.handle(ctrl(Key::Q));
    CHECK_FALSE(app.isRunning());
    CHECK(profile.settings() == Settings{.pace = Pace::Slow});
}

TEST_CASE("How to play opens on the game in hand and has a page for every rule") {
    Tester tester(newSession(GridSetup{}));
    tester.press(Key::F1);
    const std::string save = ui::labelOf(ctrl(Key::S));
    for (const char* text : {"Line up three", "Nova", "Two flames", "Relics", save.c_str()}) {
        CHECK(tester.sees(text));
        tester.press(Key::Enter);
    }
    CHECK(tester.sees("Hint"));
    tester.press(Key::F1);
    for (const char* text : {"Wildcard", "Build blocks"}) {
        tester.press(Key::Left);
        CHECK(tester.sees(text));
    }
}

TEST_CASE("No text leaves the window or is cut short on any screen") {
    const WindowSize size =
        GENERATE(WindowSize{640, 480}, WindowSize{700, 1200}, WindowSize{3840, 1080});
    Tester tester(GENERATE(true, false) ? Session(playedOn(newSession(RowSetup{})))
                                        : newSession(GridSetup{}));
    tester.app().resize(size);
    for (const ui::KeyPress key :
         {ctrl(Key::N), {Key::F1}, {Key::Escape}, {Key::R}, {Key::S}, {Key::Q}}) {
        tester.press(key);
        for (const auto& [text, rect, opacity] : tester.look().texts()) {
            INFO(text);
            CHECK(tester.app().area().contains({rect.x, rect.y}));
            CHECK(tester.app().area().contains({rect.right(), rect.bottom()}));
            CHECK_FALSE(text.ends_with("…"));
        }
        if (key.key != Key::Escape) tester.press(Key::Escape);
    }
}

TEST_CASE("Cards that do not fill their last row still get it") {
    CHECK(ui::rowsFor(6, 3) == 2);
    CHECK(ui::rowsFor(7, 3) == 3);
}

TEST_CASE("The pause menu opens on Resume and names the key of each button") {
    Tester tester(newSession(GridSetup{}));
    tester.press(Key::Escape);
    for (const ui::KeyPress key : {ctrl(Key::S),
                                   ctrl(Key::C),
                                   ctrl(Key::N),
                                   ctrl(Key::O),
                                   {Key::Escape},
                                   {Key::F1},
                                   {Key::R},
                                   {Key::S},
                                   {Key::End},
                                   {Key::Q}}) {
        INFO(ui::labelOf(key));
        CHECK(tester.seesExactly(ui::labelOf(key)));
    }
    tester.press(Key::Enter);
    CHECK(tester.sees("Hint"));
}

} // namespace gemline::test
