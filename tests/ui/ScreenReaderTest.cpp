#include "support/Catch.hpp"
#include "support/Tour.hpp"

#include <fmt/ranges.h>

namespace gemline::test {
namespace {

using Request = ui::ControlRequest::Kind;

/// What is said unasked since the last call.
std::string newsOf(Tester& tester) {
    tester.look();
    return fmt::format("{}", fmt::join(tester.app().narrate().news, " | "));
}

ui::AccessibleItem itemNamed(Tester& tester, std::string_view id) {
    tester.look();
    const ui::AccessibleItems items = tester.app().narrate().items;
    const auto found = std::ranges::find(items, id, &ui::AccessibleItem::id);
    REQUIRE(found != items.end());
    return *found;
}

} // namespace

TEST_CASE("Every control of every screen has a name, and one has the focus", "[slow]") {
    Tester tester;
    Tour(tester, [&](const std::string& scene) {
        const ui::AccessibleItems items = tester.app().narrate().items;
        for (const ui::AccessibleItem& item : items) {
            CAPTURE(scene, item.id);
            CHECK_FALSE(item.words.empty());
        }
        CAPTURE(scene);
        const auto isAControl = [](const Control& any) { return any.look >= ui::Look::Button; };
        CHECK(std::ranges::count_if(items, [](const auto& item) { return !item.id.empty(); }) ==
              std::ranges::count_if(tester.app().controls(), isAControl));
        CHECK(std::ranges::count_if(items, &ui::AccessibleItem::hasFocus) == 1);
    }).everything();
}

TEST_CASE("A screen reader works the controls by their ids, and hears each new screen's heading") {
    Tester tester;
    tester.app().handle(ui::ControlRequest{Request::Press, "settings"});
    CHECK(newsOf(tester) == "Settings");
    CHECK(newsOf(tester).empty());
    CHECK(itemNamed(tester, "reducedMotion").isOn == false);
    tester.app().handle(ui::ControlRequest{Request::Press, "reducedMotion"});
    CHECK(itemNamed(tester, "reducedMotion").isOn == true);
    tester.app().handle(ui::ControlRequest{Request::Focus, "music"});
    tester.press(Key::Right);
    const ui::AccessibleItem music = itemNamed(tester, "music");
    CHECK(std::tuple(music.words, music.value, music.hasFocus) == std::tuple("Music", "70", true));
}

TEST_CASE("A host's field sets the whole text, and a refusal is announced") {
    Tester tester;
    tester.app().go(ui::to::Customise{Mode::Zen});
    tester.app().handle(ui::ControlRequest{Request::Edit, "seed", "42"});
    tester.app().handle(ui::ControlRequest{Request::Edit, "seed", "42x"});
    CHECK_THAT(newsOf(tester), says("A seed is a whole number"));
    CHECK(itemNamed(tester, "seed").value == "42");
}

TEST_CASE("A field that is scrolled out of view lies over nothing else") {
    Tester tester;
    tester.app().resize({640, 360});
    tester.app().changeSettings([](Settings& any) { any.textSize = 150; });
    tester.app().go(ui::to::CustomRowGame{});
    REQUIRE_FALSE(tester.control("seed").isInView());
    CHECK(itemNamed(tester, "seed").rect.height == 0);
}

TEST_CASE("Gem Grid tells the cell under the cursor and what each move did") {
    GridTester tester(withoutRefill(twoMoves));
    tester.press(Key::Right, 2);
    CHECK_THAT(newsOf(tester),
               says("green, row 1, column 3, below: yellow, left: red, right: red"));
    tester.press(Key::Space);
    CHECK(newsOf(tester) == "Picked. An arrow key swaps it.");
    tester.press(Key::Down);
    CHECK_THAT(newsOf(tester), says("No match"));
    tester.wait(1);
    for (const Key key : {Key::Up, Key::Space, Key::Right}) tester.press(key);
    CHECK_THAT(newsOf(tester), says("3 gems cleared, 30 points, 30 in all"));
}

TEST_CASE("Gem Grid tells where a new special is") {
    GridTester tester(withoutRefill("rrgr/byrb/gbyg"));
    tester.clickBoth("2 3 up");
    CHECK_THAT(newsOf(tester), says("red flame, row 1, column 3"));
}

TEST_CASE("Gem Grid's rows can be read, with their terrain") {
    Tester tester(sessionOnLevel(
        parseLevelFile("moves: 3\ngoal: ice\nr~ g& s b\n. . . .\n. . . .\n. . . .\n", "").level,
        1));
    const ui::AccessibleItems items = tester.app().narrate().items;
    CHECK(std::ranges::count(items, "Row 1, red on ice, green chained, stone, blue",
                             &ui::AccessibleItem::words) == 1);
}

TEST_CASE("Gem Row tells the gem in hand, the gap under the cursor and both players' moves") {
    Tester tester(
        duelFrom(RuleSet::Classic, "GREEN 10 -> ORANGE 20", "", "BLUE 5", Opponent::Easy));
    CHECK_THAT(newsOf(tester), says("In hand: blue 5"));
    tester.press(Key::Left);
    CHECK(newsOf(tester).starts_with("Your row, gap 2 of 3, after green 10, before orange 20 | "));
    tester.press(Key::Enter);
    CHECK_THAT(newsOf(tester), says("Adds a gem to your row: +5, blue 5, Your row, gap 2 of 3") &&
                                   says("You lead by 35"));
    tester.waitUntil([&] { return tester.savedRow().history.played() == 2; });
    CHECK_THAT(newsOf(tester), says("Pip's move"));
}

TEST_CASE("A result is read out once it has been counted up") {
    GridTester tester(wonLevel(1));
    tester.awaitResult();
    CHECK_THAT(newsOf(tester),
               says(grouped(wonLevel(1).position().progress.score)) && says("star"));
}

} // namespace gemline::test
