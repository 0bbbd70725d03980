#include "ui/controls/KeyNames.hpp"

#include "support/Catch.hpp"
#include "support/GridTester.hpp"
#include "support/Levels.hpp"
#include "support/RowTester.hpp"

namespace gemline::test {
namespace {

using Touch = ui::Pointer::Action;

/// Two friends at a phone, held either way.
class PhoneDuel : public Tester {
public:
    PhoneDuel()
        : Tester(duelFrom(RuleSet::Classic, "GREEN 10", "GREEN 10 -> GREEN 20 -> GREEN 30",
                          "BLUE 5")) {
        app().resize(GENERATE(WindowSize{360, 640}, WindowSize{640, 360}));
        useTouch();
    }

    ui::Point gap(Seat seat, int index) { return test::placeOf(*this, {seat, index}); }
    std::vector<RowMove> moves() {
        const auto& waiting = profile().unfinished(GameKind::Row);
        return waiting.empty() ? std::vector<RowMove>{}
                               : std::get<RowSession>(waiting.front().open()).history.moves();
    }
};

class Phone : public Tester {
public:
    Phone() {
        app().resize({360, 640});
        useTouch();
    }

    /// In ten frames.
    void slide(ui::Point from, ui::Point by) {
        point(Touch::Press, from);
        for (int step = 1; step <= 10; ++step) {
            point(Touch::Move, from + by * (ui::real(step) / 10));
            app().advance(frame);
        }
    }
};

} // namespace

TEST_CASE("A finger previews with one tap and places with a second") {
    PhoneDuel tester;
    tester.click(tester.gap(Seat::One, 0));
    tester.click(tester.gap(Seat::Two, 1));
    CHECK_THAT(tester.screen(), says("−65 · Tap again"));
    CHECK(tester.moves().empty());
    SECTION("soon after") {
        tester.clickAgainAtOnce(tester.gap(Seat::Two, 1));
    }
    SECTION("or later") {
        tester.click(tester.gap(Seat::Two, 1));
    }
    CHECK(tester.moves() == std::vector{RowMove{Seat::Two, 1}});
    CHECK_FALSE(tester.sees("Tap again"));
}

TEST_CASE("A finger that slides previews as it goes and places where it lets go") {
    PhoneDuel tester;
    tester.point(Touch::Press, tester.gap(Seat::Two, 3));
    tester.point(Touch::Move, tester.gap(Seat::Two, 1));
    CHECK_THAT(tester.screen(), says("−65") && says("Let go to place it"));
    tester.point(Touch::Release, tester.gap(Seat::Two, 1));
    CHECK(tester.moves() == std::vector{RowMove{Seat::Two, 1}});
}

TEST_CASE("A finger can back out of a move") {
    PhoneDuel tester;
    const ui::Point outside = tester.placeOf("message").centre();
    tester.click(tester.gap(Seat::Two, 1));
    SECTION("by a tap outside the rows") {
        tester.click(outside);
    }
    SECTION("by sliding off them") {
        tester.point(Touch::Press, tester.gap(Seat::Two, 1));
        tester.point(Touch::Move, outside);
        tester.point(Touch::Release, outside);
    }
    SECTION("when the system takes the touch away") {
        tester.point(Touch::Press, tester.gap(Seat::Two, 1));
        tester.point(Touch::Leave, {});
    }
    CHECK_FALSE(tester.sees("−65"));
    tester.click(tester.gap(Seat::Two, 1));
    CHECK(tester.moves().empty());
}

TEST_CASE("A finger swaps gems when it lifts, and not if the system takes the touch away") {
    GridTester tester(withoutRefill(twoMoves));
    tester.useTouch();
    const ui::Point from = tester.centreOf({0, 3});
    const ui::Point to = tester.centreOf({0, 2});
    SECTION("by a drag") {
        tester.point(Touch::Press, from);
        tester.point(Touch::Move, to);
    }
    SECTION("by two taps") {
        tester.click(from);
        tester.point(Touch::Press, to);
    }
    CHECK(tester.moves().empty());
    const bool isCancelled = GENERATE(false, true);
    tester.point(isCancelled ? Touch::Leave : Touch::Release, to);
    CHECK(tester.moves() == (isCancelled ? "" : "1 4 left;"));
}

TEST_CASE("A gem follows a finger, which can bring it back") {
    GridTester tester(withoutRefill(twoMoves));
    tester.useTouch();
    const ui::Point from = tester.centreOf({0, 3});
    const auto isAGemAt = [&](ui::Point at) {
        return std::ranges::any_of(tester.look().pictures(), [&](const Recorder::Picture& gem) {
            return gem.sprite == ui::Sprite::Red && (gem.rect.centre() - at).length() < 1;
        });
    };
    tester.point(Touch::Press, from);
    tester.point(Touch::Move, from - ui::Point{12, 3});
    CHECK(isAGemAt(from - ui::Point{12, 0}));
    tester.point(Touch::Move, tester.centreOf({0, 2}));
    tester.point(Touch::Move, from);
    tester.point(Touch::Release, from);
    CHECK(tester.moves().empty());
}

TEST_CASE("The lesson's pin can be tapped as well as its gap") {
    Phone tester;
    tester.click("row.play");
    const auto& texts = tester.look().texts();
    const ui::Point pin =
        std::ranges::find(texts, "Tap here", &Recorder::Text::text)->rect.centre();
    tester.click(pin);
    tester.click(pin);
    CHECK(tester.sees("Well played"));
}

TEST_CASE("Upright the rows are columns, and the arrows follow them") {
    Tester tester(duelFrom(RuleSet::Classic, singles(4, 5), singles(3, 5), "BLUE 5"));
    tester.app().resize({390, 844});
    CHECK(placeIn(tester, Seat::One, 0).x == placeIn(tester, Seat::One, 9).x);
    CHECK(placeIn(tester, Seat::One, 0).x < placeIn(tester, Seat::Two, 0).x);
    for (const Key key : {Key::Right, Key::Up, Key::Enter}) tester.press(key);
    CHECK(tester.savedRow().history.moves() == std::vector{RowMove{Seat::Two, 2}});
}

TEST_CASE("Upright the gems are large while the rows are short, and all slots fit at the end") {
    const auto gemSizeWith = [](int gems) {
        Tester tester(duelFrom(RuleSet::Classic, singles(gems, 5), "", "BLUE 5"));
        tester.app().resize({390, 664});
        const ui::Rect tray = tester.placeOf("tray.1");
        float size = 0;
        for (const Recorder::Picture& gem : tester.look().pictures()) {
            if (!tray.contains(gem.rect.centre())) continue;
            CHECK(gem.rect.bottom() < tray.bottom());
            size = gem.rect.width;
            --gems;
        }
        CHECK(gems == 0);
        return size;
    };
    CHECK(gemSizeWith(4) > 1.4F * gemSizeWith(15));
}

TEST_CASE("Upright the board takes the whole width, below its goals") {
    const WindowSize size = GENERATE(WindowSize{360, 640}, WindowSize{430, 932});
    Tester tester(newLevel(1));
    tester.app().resize(size);
    CHECK(tester.placeOf("board").width >= ui::real(size.width) - 17);
    CHECK(tester.placeOf("goal.0").bottom() < tester.placeOf("board").y);
}

TEST_CASE("A list coasts after a flick, and a tap stops it without pressing anything") {
    Phone tester;
    tester.app().go(ui::to::Puzzles{});
    const auto top = [&] { return tester.placeOf("puzzle.1").y; };
    const bool isHeldStill = GENERATE(false, true);
    tester.slide({180, 500}, {0, -200});
    if (isHeldStill) tester.wait(0.5F);
    tester.point(Touch::Release, {180, 300});
    const float released = top();
    tester.wait(0.2F);
    CHECK((isHeldStill ? top() == released : top() < released - 100));
    if (isHeldStill) return;
    tester.click(ui::Point{60, 300});
    const float stopped = top();
    tester.wait(1);
    CHECK(top() == stopped);
}

TEST_CASE("A finger scrolls past a slider, and sets it by a slide sideways") {
    Phone tester;
    tester.app().go(ui::to::Settings{});
    const ui::Rect before = tester.placeOf("music");
    tester.slide(before.at(0.1F, 0.5F), {0, -60});
    tester.wait(0.5F);
    tester.point(Touch::Release, before.at(0.1F, 0.5F) - ui::Point{0, 60});
    CHECK(tester.placeOf("music").y < before.y);
    CHECK(tester.app().settings().musicVolume == Settings{}.musicVolume);
    tester.slide(tester.placeOf("music").centre(), {400, 30});
    CHECK(tester.app().settings().musicVolume == 100);
}

TEST_CASE("A list does not follow the mouse once a slider in it has been let go") {
    Tester tester;
    tester.app().resize({640, 360});
    tester.clickEach({"settings", "music"});
    const ui::Point at = tester.placeOf("music").centre();
    tester.point(Touch::Move, at - ui::Point{0, 40});
    CHECK(tester.placeOf("music").centre() == at);
}

TEST_CASE("Keys are named only once one has been pressed, and until a finger comes down") {
    Tester tester(newSession(GridSetup{.seed = 1}));
    const std::string save = ui::keyName(ctrl(Key::S));
    tester.click("menu");
    CHECK_FALSE(tester.sees(save));
    tester.press(Key::Tab);
    CHECK(tester.sees(save));
    tester.useTouch();
    tester.click("seed");
    CHECK_FALSE(tester.sees(save));
    tester.click("help");
    CHECK(tester.sees("3 / 12"));
}

TEST_CASE("A pin's colour is that of its sign") {
    Tester tester(duelFrom(RuleSet::Classic, "", "GREEN 10 -> GREEN 20", "BLUE 5"));
    const auto colourAt = [&](int gap) {
        tester.point(Touch::Move, placeOf(tester, {Seat::Two, gap}));
        return tester.look().lastLineColour();
    };
    CHECK(colourAt(1) == ui::theme::bad);
    CHECK(colourAt(2) == ui::theme::good);
}

} // namespace gemline::test
