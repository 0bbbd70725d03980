#include "ui/controls/ControlPainter.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/grid/board/PhaseEffects.hpp"
#include "ui/menus/help/HelpPages.hpp"

#include "support/Catch.hpp"
#include "support/GridTester.hpp"
#include "support/Levels.hpp"

namespace gemline::test {
namespace {

/// Notes each frame that is much brighter than the last. Lamps breathe far too slowly for that.
class FlashMeter {
public:
    void note(const Recorder& drawn) {
        const float before = std::exchange(last_, brightnessOf(drawn));
        if (frame_ > 0 && last_ > before + 0.4F) flashes_.push_back(frame_);
        ++frame_;
    }
    void watch(Tester& tester, int frames) {
        while (frames-- > 0) {
            tester.app().advance(Tester::frame);
            note(tester.look());
        }
    }

    [[nodiscard]] std::size_t total() const { return flashes_.size(); }
    [[nodiscard]] std::ptrdiff_t mostInASecond() const {
        std::ptrdiff_t most = 0;
        for (auto first = flashes_.begin(); first != flashes_.end(); ++first)
            most = std::max(most, std::ranges::lower_bound(flashes_, *first + 60) - first);
        return most;
    }

private:
    static float brightnessOf(const Recorder& drawn) {
        float sum = 0;
        for (const auto& [kind, rect, colour] : drawn.lights())
            sum += kind == ui::Light::Glow ? colour.alpha : 0;
        for (const auto& [sprite, rect, tint] : drawn.pictures())
            sum += sprite == ui::Sprite::Rays ? tint.colour.alpha : 0;
        return sum;
    }

    float last_ = 0;
    int frame_ = 0;
    std::vector<int> flashes_;
};

/// Four colours at the fast pace set off specials in nearly every wave.
void playWildly(GridTester& tester, GridSession game, FlashMeter& meter) {
    Random random(1);
    for (int move = 0; move < 30; ++move) {
        const Swap swap = randomMove(game.position(), random);
        game.history.play(swap);
        tester.clickBoth(swap);
        do {
            meter.watch(tester, 1);
        } while (tester.app().advance(0) ||
                 tester.seenBoard() != game.position().board.grid().toString());
    }
}

} // namespace

TEST_CASE("Cascades flash at most three times a second and never with reduced motion") {
    const bool isCalm = GENERATE(false, true);
    const GridSession game = newSession(
        GridSetup{.mode = Mode::Zen, .height = 10, .width = 10, .colours = 4, .seed = 1});
    GridTester tester(game);
    tester.app().changeSettings([&](Settings& any) {
        any.pace = Pace::Fast;
        any.reducedMotion = isCalm;
    });
    FlashMeter meter;
    playWildly(tester, game, meter);
    CHECK(meter.mostInASecond() <= 3);
    CAPTURE(isCalm, meter.total());
    CHECK((isCalm ? meter.total() == 0 : meter.total() > 10));
}

TEST_CASE("Blasts in quick succession make only three flashes a second") {
    ui::Phase blast{ui::Phase::Kind::Clear, {}};
    blast.wave.cleared = {{{1, 1}, {'r', GENERATE(Special::Flame, Special::Star, Special::Nova)}}};
    const auto board = ui::BoardGeometry::fit({8, 8}, {0, 0, 600, 600});
    ui::Effects effects;
    Recorder recorder;
    FlashMeter meter;
    for (int frame = 1; frame <= 180; ++frame) {
        effects.advance({Tester::frame, Tester::frame});
        if (frame % 11 == 0) ui::addPhaseEffects(effects, blast, board);
        recorder.begin(1, {});
        effects.draw(recorder);
        meter.note(recorder);
    }
    CHECK(meter.mostInASecond() == 3);
}

TEST_CASE("The examples of How to play together flash at most three times a second") {
    Tester tester;
    tester.app().changeSettings(
        [pace = GENERATE(Pace::Normal, Pace::Fast)](Settings& any) { any.pace = pace; });
    tester.press(Key::F1);
    std::size_t total = 0;
    for (const ui::HelpPage& page : ui::helpPages()) {
        INFO(page.title.english);
        FlashMeter meter;
        meter.watch(tester, 300);
        CHECK(meter.mostInASecond() <= 3);
        total += meter.total();
        tester.press(Key::Right);
    }
    CHECK(total > 0);
}

TEST_CASE("Ambient motion is modest and rests at once when the focus is lost") {
    Tester tester;
    if (GENERATE(false, true)) tester.app().play({newLevel(1)});
    tester.framesDrawnIn(3);
    checkWithin(tester.framesDrawnIn(1), {10, 25});
    SECTION("until it is back") {
        tester.app().handle(ui::FocusLost{});
        tester.framesDrawnIn(0.05F);
        CHECK(tester.framesDrawnIn(2) == 0);
        tester.app().handle(ui::FocusGained{});
        CHECK(tester.framesDrawnIn(1) >= 10);
    }
    SECTION("and with reduced motion there is none") {
        tester.app().changeSettings([](Settings& any) { any.reducedMotion = true; });
        tester.framesDrawnIn(0.05F);
        CHECK(tester.framesDrawnIn(2) == 0);
    }
}

TEST_CASE("The second half of a double click does not land on the next screen") {
    Tester tester;
    tester.doubleClick(tester.placeOf("grid").centre());
    CHECK(tester.sees("Eighty levels"));
}

TEST_CASE("A double click does not answer its own question") {
    Tester tester(newSession(GridSetup{.seed = 1}));
    tester.press(Key::Escape);
    tester.doubleClick(tester.placeOf("giveUp").centre());
    CHECK(tester.sees("Press again"));
}

TEST_CASE("A form opened by a key shows the focus on its first line") {
    Tester tester(newSession(GridSetup{.seed = 1}));
    tester.press(Key::Escape);
    tester.press(Key::S);
    const ui::Point first = tester.placeOf("language").centre();
    CHECK(std::ranges::any_of(tester.look().outlines(), [&](const auto& outline) {
        return outline.colour == ui::theme::focus && outline.rect.contains(first);
    }));
}

TEST_CASE("Keys that were meant for the board do not dismiss its result") {
    GridTester tester(withoutRefill("rrgr"));
    tester.clickBoth("1 4 left");
    tester.press(Key::Space, 5);
    CHECK(tester.sees("Specials made"));
    tester.wait(1.1F);
    tester.press(Key::Space);
    CHECK_FALSE(tester.sees("Specials made"));
}

TEST_CASE("Both halves of a double click turn a page") {
    Tester tester;
    tester.press(Key::F1);
    tester.doubleClick(tester.placeOf("next").centre());
    CHECK(tester.seesExactly(tr(ui::helpPages().at(2).title)));
}

TEST_CASE("The click that gives the window its focus presses nothing") {
    Tester tester;
    tester.app().handle(ui::FocusLost{});
    tester.app().handle(ui::FocusGained{});
    tester.click("settings");
    CHECK(tester.isAtTitle());
    tester.click("settings");
    CHECK(tester.sees("Reduced motion"));
}

TEST_CASE("A stall pauses Timed and costs no time") {
    const GridSession game = newSession(GridSetup{.mode = Mode::Timed, .seed = 1});
    GridTester tester(game);
    tester.clickBoth(game.position().legalMoves()[0]);
    tester.app().advance(90);
    CHECK(tester.sees("Paused"));
    CHECK(tester.savedGrid().status().timePlayed.count() == 0);
}

TEST_CASE("A notice holds no path and leaves the board clear", "[slow]") {
    GridTester tester(
        playedOn(GENERATE(false, true) ? newLevel(1) : newSession(GridSetup{.seed = 1}), 3));
    tester.app().resize(
        GENERATE(WindowSize{640, 480}, WindowSize{1280, 800}, WindowSize{800, 1200}));
    tester.press(ctrl(Key::Z));
    std::string expected = "Hint and Undo mark a game as assisted.";
    SECTION("the first undo") {}
    SECTION("a game set aside") {
        GridSetup setup = setupLike(tester.savedGrid());
        setup.seed = 2;
        tester.profile().save(playedOn(newSession(setup), 1));
        expected = "Your earlier game is kept under Your games.";
    }
    SECTION("a damaged file") {
        tester.data().write("records.json", "{");
        tester.app().handle(ui::FocusGained{});
        expected = "A saved file was damaged. A copy of it is kept.";
    }
    SECTION("a folder that cannot be written") {
        std::filesystem::remove_all(tester.data() / "lock");
        std::filesystem::create_directory(tester.data() / "lock");
        tester.press(ctrl(Key::Z));
        expected = "Progress is not being saved: ";
    }
    tester.waitUntil([&] { return tester.sees(expected); });
    CHECK_THAT(tester.screen(), says(expected) && !says("/") && !says("\\") && !says(".json"));
    for (const auto& [text, rect, opacity, style] : tester.look().texts()) {
        INFO(text);
        CHECK_FALSE(rect.overlaps(tester.board().rect));
    }
}

} // namespace gemline::test
