#include "words/Dates.hpp"

#include "support/Catch.hpp"
#include "support/GridTester.hpp"
#include "support/Levels.hpp"
#include "support/RowTester.hpp"

namespace gemline::test {

TEST_CASE("A language is chosen by its own name, at once, and is kept") {
    Tester tester(newLevel(2));
    tester.clickEach({"menu", "settings", "language"});
    CHECK_THAT(tester.screen(),
               says("Deutsch") && says("Русский") && says("日本語") && says("model-translated"));
    tester.click("language.de");
    CHECK(tester.sees("Sprache"));
    tester.clickEach({"back", "back", "resume"});
    CHECK_FALSE(tester.sees(journeyLevel(2).card.lesson.substr(0, 12)));
    CHECK(profileIn(tester.data()).settings().language == "de");
}

TEST_CASE("The flag's language is before the setting's, which is before the system's") {
    const Scratch data;
    Profile profile = profileIn(data);
    const auto spoken = [&](const char* flag) {
        const ui::App app(profile, {.language = languageNamed(flag)}, *languageNamed("fr"));
        return currentLanguage().code;
    };
    CHECK(spoken("") == "fr");
    profile.changeSettings([](Settings& any) { any.language = "ja"; });
    CHECK(spoken("") == "ja");
    CHECK(spoken("es") == "es");
    profile.changeSettings([](Settings& any) { any.language = "tlh"; });
    CHECK(spoken("") == "fr");
}

TEST_CASE("The calendar's week starts where the language's does") {
    Tester tester;
    tester.app().go(ui::to::Calendar{Date{2024'09'15}}); // The first was a Sunday.
    CHECK(tester.placeOf("day.1").x > tester.placeOf("day.2").x);
    tester.app().chooseLanguage("pt_BR");
    CHECK(tester.placeOf("day.1").x < tester.placeOf("day.2").x);
}

TEST_CASE("A player's own words are never translated or taken for a pattern") {
    Tester tester;
    tester.app().noteTaught("swap");
    tester.app().chooseLanguage("de");
    tester.app().play({sessionOnLevel(
        parseLevel("title: First Light\nlesson: Play {0} {count}\n" + std::string(easyLevel),
                   "own.txt"),
        1)});
    CHECK_THAT(tester.screen(), says("First Light") && says("Play {0} {count}"));
    tester.app().play({newSession(RowSetup{.players = {{Player{"{name} {", {}}, Player{}}}})});
    CHECK(tester.sees("{name} {"));
}

TEST_CASE("The text size enlarges a menu's words on the smallest phone too") {
    Tester tester;
    tester.app().resize({360, 640});
    tester.clickEach({"settings", "textSize.150"});
    const auto& texts = tester.look().texts();
    CHECK(std::ranges::find(texts, "Language", &Recorder::Text::text)->style.size == 23);
    CHECK(profileIn(tester.data()).settings().textSize == 150);
}

TEST_CASE("Ctrl+A selects a field's text") {
    Tester tester;
    tester.clickEach({"row.choose", "name.1"});
    for (const char* part : {"An", "n"}) tester.type(part);
    tester.press(ctrl(Key::A));
    tester.type("Bo");
    CHECK(tester.app().settings().row.players[Seat::One].name == "Bo");
}

TEST_CASE("Two friends choose their portraits, and never share one") {
    Tester tester;
    tester.app().noteTaught("row");
    tester.clickEach({"row.choose", "rival.friend", "portrait.2", "portrait.five", "portrait.1",
                      "portrait.five", "play"});
    CHECK(tester.countOf("player_five.png") == 1);
    CHECK(tester.countOf("player_one.png") == 1);
    CHECK(profileIn(tester.data()).settings().portraits == PerSeat<std::string>{{"five", "one"}});
}

TEST_CASE("Each empty page of the records leads to a game") {
    Tester tester;
    tester.app().noteTaught("row");
    tester.click("records");
    SECTION("the overview") {
        tester.click("invitation");
        CHECK(tester.sees("Level 1"));
    }
    SECTION("the scores") {
        tester.clickEach({"tab.scores", "mode.timed", "invitation"});
        CHECK(tester.sees("Time 1:00"));
    }
    SECTION("the duels") {
        tester.clickEach({"tab.duels", "challenge.sharp"});
        CHECK_THAT(tester.screen(), says("Vex") && says("Your turn"));
    }
    SECTION("the Journey") {
        tester.clickEach({"tab.journey", "world.cavern", "play"});
        CHECK(tester.sees("Level 1"));
    }
}

} // namespace gemline::test
