#include "ui/controls/KeyNames.hpp"

#include "support/Catch.hpp"
#include "support/Tour.hpp"

#include <cmath>
#include <map>

namespace gemline::test {
namespace {

/// Under a host that is like a browser.
class Guest : public Tester {
public:
    Guest() {
        const ui::FileDialogs dialogs{
            [this] { ++picks; },
            [this](const std::string& name, const std::string& text) { downloads[name] = text; }};
        app().useHost(
            {.clipboard = {[this](ui::TextReceiver receive) { paste = std::move(receive); }, {}},
             .fileDialogs = dialogs,
             .hasOwnWindow = false,
             .hasOwnShortcuts = true});
    }

    void open(const std::string& text) {
        app().openFile(
            "picked.json", [text] { return text; },
            [this](const FileError& error) { app().notify(describe(error)); });
        wait(0.5F);
        look();
    }

    int picks = 0;
    std::map<std::string, std::string> downloads;
    ui::TextReceiver paste;
};

} // namespace

TEST_CASE("Without a window of its own there is nothing to quit or to size") {
    Guest tester;
    CHECK_FALSE(tester.has("quit"));
    tester.press(ctrl(Key::Q));
    REQUIRE(tester.app().isRunning());
    tester.click("settings");
    CHECK(tester.has("export"));
    CHECK_FALSE(tester.has("windowSize"));
    CHECK_FALSE(tester.has("fullScreen"));
}

TEST_CASE("The shortcuts that a host keeps are neither obeyed nor named") {
    Guest tester;
    tester.app().play({playedOn(newSession(RowSetup{.seed = 1}), 2)});
    tester.press(ctrl(Key::S));
    CHECK(tester.downloads.empty());
    tester.press(ctrl(Key::Z));
    CHECK(tester.savedRow().history.played() == 1);
    tester.press(Key::Escape);
    CHECK(tester.sees("Esc"));
    CHECK_FALSE(tester.sees(ui::keyName(ctrl(Key::S))));
    tester.click("help");
    tester.press(Key::Right, 14);
    CHECK(tester.sees(ui::keyName(ctrl(Key::Z))));
    CHECK_FALSE(tester.sees("Quit"));
}

TEST_CASE("A host's dialogs save a game and open it again") {
    Guest tester;
    const RowSession game = playedOn(newSession(RowSetup{.seed = 1}), 3);
    tester.app().play({game});
    tester.clickEach({"menu", "save"});
    REQUIRE(tester.downloads["gem-row.json"] == toSavedGame(game));
    tester.clickEach({"games", "browse"});
    CHECK(tester.picks == 1);
    tester.open("{");
    CHECK(tester.has("browse"));
    tester.open(tester.downloads["gem-row.json"]);
    tester.press(Key::Enter);
    CHECK(tester.savedRow().history.played() == 4);
}

TEST_CASE("Progress goes from a window to a browser, once however often it is imported") {
    Tester window;
    window.profile().save(wonLevel(1));
    window.profile().save(playedOn(newSession(RowSetup{.seed = 1}), 3));
    window.clickEach({"settings", "export", "confirm"});
    CHECK(window.sees("Progress exported."));
    const std::string file = bytesOf(window.files() / usualProfileName());

    Guest browser;
    browser.open(file);
    CHECK_THAT(browser.screen(), says("1 new result") && says("1 unfinished game"));
    CHECK(browser.profile().records() == window.profile().records());
    CHECK(browser.savedRow().history.played() == 3);
    browser.wait(10);
    browser.open(file);
    CHECK(browser.sees("You already have all"));
}

TEST_CASE("Progress goes from a browser to a window, whose export then may replace it") {
    Guest browser;
    browser.profile().save(wonLevel(1));
    browser.clickEach({"settings", "export"});
    Tester window;
    window.files().write(usualProfileName(), browser.downloads.at(usualProfileName()));
    window.clickEach({"settings", "export", "confirm"});
    CHECK(window.has("replace"));
    window.clickEach({"back", "import", "file." + usualProfileName()});
    CHECK(window.profile().standing().journey().next() == 2);
    window.clickEach({"back", "settings", "export", "confirm"});
    CHECK(window.has("export"));
}

TEST_CASE("The system's Back closes a screen at a time, and leaves a game for the title") {
    Guest tester;
    tester.app().play({playedOn(newSession(RowSetup{.seed = 1}), 2)});
    tester.clickEach({"menu", "settings"});
    for (const char* landmark : {"resume", "table", "row.play"}) {
        const int depth = tester.app().depth();
        tester.app().goBack();
        CHECK(tester.has(landmark));
        CHECK(tester.app().depth() == depth - 1);
    }
    tester.app().goBack();
    CHECK(tester.app().depth() == 0);
    CHECK_FALSE(tester.app().showsKeys());
}

TEST_CASE("The system's Back leaves the lesson to be taken another time") {
    Guest tester;
    tester.click("row.play");
    tester.app().goBack();
    tester.wait(1);
    tester.click("row.play");
    CHECK(tester.has("skip"));
}

TEST_CASE("Text that is pasted late goes only to the screen that asked for it") {
    Guest tester;
    tester.app().go(ui::to::Customise{Mode::Zen});
    tester.click("paste");
    tester.paste("123");
    CHECK(tester.control("seed").text == "123");
    tester.clickEach({"paste", "back"});
    tester.paste("not a seed");
    CHECK(tester.app().notice().empty());
}

TEST_CASE("The system's language and reduced motion are followed, and not stored") {
    Guest tester;
    tester.app().followSystem(*languageNamed("de"), true);
    CHECK(currentLanguage().code == "de");
    CHECK(tester.app().settings().reducedMotion);
    CHECK(tester.profile().settings() == Settings{});
    tester.app().followSystem(languages().front(), false);
    CHECK_FALSE(tester.app().settings().reducedMotion);
}

TEST_CASE("A denser display has the same layout") {
    Tester tester;
    tester.app().resize({390, 844});
    const ui::Rect plain = tester.placeOf("grid.play");
    tester.app().show({{1170, 2532}, 3});
    CHECK(tester.app().scale() == 3);
    CHECK(std::abs(tester.placeOf("grid.play").y - plain.y) <= 1);
    CHECK(std::abs(tester.placeOf("grid.play").height - plain.height) <= 1);
}

TEST_CASE("No control is under a notch") {
    const ui::Display display = GENERATE(ui::Display{{1170, 2532}, 3, {0, 141, 0, 102}},
                                         ui::Display{{2532, 1170}, 3, {141, 0, 141, 63}});
    Tester tester;
    tester.app().show(display);
    for (const ListedScreen& screen : everyScreen()) {
        screen.visit(tester);
        for (const Control& control : tester.app().controls()) {
            if (!control.takesFocus() || control.viewport) continue;
            CAPTURE(screen.name, control.id);
            CHECK(display.safe().inset(-0.5F).contains(control.rect.at(0, 0)));
            CHECK(display.safe().inset(-0.5F).contains(control.rect.at(1, 1)));
        }
    }
}

TEST_CASE("A host is told of large pictures that the first frame does draw") {
    const auto check = [](Tester&& tester) {
        const auto& drawn = tester.look().namedPictures();
        REQUIRE_FALSE(tester.app().largePictures().empty());
        for (const std::string& name : tester.app().largePictures()) {
            CAPTURE(name);
            CHECK(std::ranges::count(drawn, name, &Recorder::NamedPicture::name) > 0);
        }
    };
    check(Tester());
    check(Tester(newSession(GridSetup{.mode = Mode::Mine, .seed = 1})));
    check(Tester(newSession(RowSetup{.seed = 1})));
    check(Tester(newSession(VersusSetup{.seed = 1})));
}

} // namespace gemline::test
