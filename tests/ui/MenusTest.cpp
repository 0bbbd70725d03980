#include "ui/controls/KeyNames.hpp"

#include "support/Catch.hpp"
#include "support/Tester.hpp"

namespace gemline::test {

TEST_CASE("Gem Row is set up by mouse with a typed name") {
    Tester tester;
    tester.app().noteTaught("runs");
    tester.clickEach({"row", "customise", "name.1"});
    tester.type("Zoë\n, Queen");
    tester.type(" of all the gems");
    tester.press(Key::Backspace);
    tester.click("player2.expert");
    tester.click("rules.runs");
    tester.click("start");
    CHECK(tester.seesExactly("Runs"));
    CHECK(tester.seesExactly("Zoë, Quee"));
    CHECK(tester.seesExactly("Aurum"));
}

TEST_CASE("Gem Grid is set up by keyboard and a typed seed replays its game") {
    Tester tester;
    tester.clickEach({"grid.choose", "classic.more"});
    tester.press(Key::Tab, 6);
    tester.press(Key::Left, 9);
    tester.press(Key::Tab, 2);
    for (const char* letter : {"4", "x", "2"}) tester.type(letter);
    tester.press(Key::Tab, 2);
    tester.press(Key::Enter);
    tester.press(Key::H);
    CHECK(tester.savedGrid().position() ==
          newSession(GridSetup{.colours = 4, .seed = 42}).position());
    CHECK_FALSE(tester.sees("eed 42"));
    tester.click("menu");
    CHECK(tester.sees("seed 42"));
}

TEST_CASE("A paste that a field cannot take says why") {
    Tester tester;
    tester.clickEach({"grid.choose", "classic.more", "seed"});
    tester.app().handle(ui::Typed{"hello", true});
    CHECK(tester.sees("A seed is a whole number"));
    tester.app().handle(ui::Typed{"Seed 4242\n", true});
    CHECK(tester.sees("4242"));
}

TEST_CASE("The puzzle list opens on the first that is unsolved") {
    Tester tester;
    tester.profile().save(playedOn(newSession(GridSetup{.mode = Mode::Puzzle})));
    tester.clickEach({"grid.choose", "puzzle"});
    CHECK(tester.sees("1 / 48"));
    tester.press(Key::Enter);
    CHECK(tester.sees("Puzzle 2"));
}

TEST_CASE("The title offers Continue and a new game sets the old one aside") {
    Tester tester(newSession(RowSetup{}));
    tester.press(Key::Enter, 3);
    tester.press(Key::Escape);
    tester.click("title");
    CHECK(tester.sees("Continue: Classic"));
    tester.click("row.play");
    CHECK(tester.sees("Player 2 to move"));
    tester.press(ctrl(Key::N));
    CHECK(tester.sees("unfinished game will be kept under Your games"));
    tester.press(Key::Enter, 2);
    CHECK(tester.sees("is kept under Your games"));
    tester.press(ctrl(Key::O));
    CHECK(tester.sees("3 moves · Today"));
    tester.click("unfinished.1");
    tester.press(Key::Enter);
    CHECK(tester.savedRow().history.played() == 4);
}

TEST_CASE("Resigning asks first and shows in the records") {
    Tester tester(newSession(against(Opponent::Easy)));
    tester.press(Key::Escape);
    tester.click("giveUp");
    CHECK(tester.sees("Press again"));
    tester.press(Key::Enter);
    tester.wait(1);
    CHECK(tester.sees("You resigned"));
    CHECK(tester.heard({ui::Sound::Loss}));
    tester.press(Key::Escape, 2);
    tester.click("records");
    tester.click("tab.scores");
    CHECK(tester.sees("The podium is empty"));
    tester.click("tab.duels");
    CHECK(tester.sees("Pip Easy Classic · You won 0, lost 1"));
}

TEST_CASE("An assisted score is marked in the records") {
    Tester tester(playedOn(newSession(GridSetup{.mode = Mode::Zen}), 2));
    tester.press(ctrl(Key::Z));
    for (const Key key : {Key::Escape, Key::End, Key::End, Key::Escape, Key::R}) tester.press(key);
    tester.clickEach({"tab.scores", "mode.zen"});
    CHECK_THAT(tester.screen(),
               says(std::to_string(tester.savedGrid().position().progress.score % 1000) +
                    " 1 move Today assisted"));
}

TEST_CASE("Settings take effect and are kept") {
    Tester tester;
    tester.click("settings");
    tester.clickEach({"pace.fast", "reducedMotion", "effects"});
    tester.press(Key::Right);
    tester.click("windowSize");
    tester.press(Key::Left, 2);
    tester.press(Key::F11);
    tester.click("sound");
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
    const std::string save = ui::keyName(ctrl(Key::S));
    for (const char* text :
         {"Line up three", "Nova", "Two flames", "Relics", "Portals", "Conveyors", "Fuses",
          "Springs", "beside the earth", "free move", save.c_str()}) {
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
        for (const auto& [text, rect, opacity, style] : tester.look().texts()) {
            INFO(text);
            CHECK(tester.app().area().contains({rect.x, rect.y}));
            CHECK(tester.app().area().contains({rect.right(), rect.bottom()}));
            CHECK_FALSE(text.ends_with("…"));
        }
        if (key.key != Key::Escape) tester.press(Key::Escape);
    }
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
        INFO(ui::keyName(key));
        CHECK(tester.seesExactly(ui::keyName(key)));
    }
    tester.press(Key::Enter);
    CHECK(tester.sees("Hint"));
}

} // namespace gemline::test
