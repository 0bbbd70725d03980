#include "support/Catch.hpp"
#include "support/GridTester.hpp"
#include "ui/draw/Theme.hpp"

namespace gemline::test {

using Action = ui::Pointer::Action;

TEST_CASE("Two clicks or a drag or the keys make the same move") {
    GridTester tester(withoutRefill(twoMoves));
    SECTION("clicks") {
        tester.clickBoth("1 4 left");
    }
    SECTION("a drag that ends outside the window") {
        tester.point(Action::Press, tester.centreOf({0, 3}));
        tester.point(Action::Release, {-500, tester.centreOf({0, 3}).y});
    }
    SECTION("Space and an arrow") {
        tester.press(Key::Right, 3);
        tester.press(Key::Space);
        tester.press(Key::Left);
    }
    SECTION("Shift and an arrow") {
        tester.press(Key::Right, 3);
        tester.press({Key::Left, false, true});
    }
    CHECK(tester.moves() == "1 4 left;");
    tester.wait(2);
    CHECK_THAT(tester.screen(), says("30 Set your first best Gems 3"));
    CHECK(tester.heard({ui::Sound::Swap}));
    CHECK(tester.heard({ui::Sound::Match}));
}

TEST_CASE("A click where a swap has just ended picks the gem there") {
    GridTester tester(withoutRefill(twoMoves));
    tester.click(tester.centreOf({0, 2}));
    tester.click(tester.centreOf({0, 3}));
    REQUIRE(tester.moves() == "1 3 right;");
    tester.wait(0.25F);
    tester.clickAgainAtOnce(tester.centreOf({0, 3}));
    tester.wait(2);
    CHECK(tester.cellsOutlinedIn(ui::theme::gold) == std::vector<Cell>{{0, 3}});
}

TEST_CASE("A double click on a gem leaves it picked") {
    GridTester tester(withoutRefill(twoMoves));
    tester.doubleClick(tester.centreOf({0, 3}));
    tester.click(tester.centreOf({0, 2}));
    CHECK(tester.moves() == "1 4 left;");
}

TEST_CASE("An illegal swap springs back and costs nothing") {
    GridTester tester(withoutRefill(twoMoves));
    const std::string before = tester.seenBoard();
    tester.clickBoth("1 1 down");
    tester.wait(1);
    CHECK(tester.heard({ui::Sound::Refuse}));
    CHECK(tester.seenBoard() == before);
    CHECK(tester.moves().empty());
}

TEST_CASE("A selection is dropped by Esc or a second click or a click elsewhere") {
    GridTester tester(withoutRefill(twoMoves));
    tester.click(tester.centreOf({0, 3}));
    SECTION("Esc") {
        tester.press(Key::Escape);
    }
    SECTION("the same gem") {
        tester.click(tester.centreOf({0, 3}));
    }
    SECTION("a far gem") {
        tester.click(tester.centreOf({3, 7}));
    }
    SECTION("off the board") {
        tester.click(ui::Point{1, 1});
    }
    tester.click(tester.centreOf({0, 2}));
    CHECK(tester.moves().empty());
    CHECK_FALSE(tester.sees("Paused"));
}

TEST_CASE("Clicks land right on the board's last pixel at any size") {
    const WindowSize size =
        GENERATE(WindowSize{640, 480}, WindowSize{701, 1203}, WindowSize{3840, 2160});
    GridTester tester(withoutRefill(twoMoves));
    tester.app().resize(size);
    const float scale = tester.look().scale();
    const ui::Rect board = tester.board().rect;
    const ui::Point last{std::floor(board.right() * scale) - 1,
                         std::floor(board.bottom() * scale) - 1};
    tester.app().handle(ui::Pointer{Action::Press, last});
    tester.app().handle(ui::Pointer{Action::Release, last});
    tester.click(tester.centreOf({3, 6}));
    CHECK(tester.moves() == "4 8 left;");
}

TEST_CASE("A move made during another's animation is not lost") {
    for (int frames = 0; frames < 50; frames += 3) {
        GridTester tester(withoutRefill(twoMoves));
        tester.clickBoth("1 4 left");
        tester.wait(ui::real(frames) * Tester::frame);
        tester.clickBoth("4 8 left");
        REQUIRE(tester.moves() == "1 4 left;4 8 left;");
    }
}

TEST_CASE("A move on gems that are about to fall is played where they land") {
    GridTester tester(sessionOn("bgbbo/rryrr/oprop", {.refill = false}));
    tester.clickBoth("3 3 up");
    tester.clickBoth("1 1 right");
    CHECK(tester.moves() == "3 3 up;2 1 right;");
}

TEST_CASE("A move on gems that the fall parts is refused in plain view") {
    GridTester tester(withoutRefill("bbgbwwpw/rryropob"));
    tester.clickBoth("2 4 left");
    tester.clickBoth("1 4 left");
    CHECK(tester.moves() == "2 4 left;");
    CHECK(tester.sees("Those two gems land apart"));
}

} // namespace gemline::test
