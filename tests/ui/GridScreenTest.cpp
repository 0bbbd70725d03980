#include "ui/grid/GridLayout.hpp"

#include "support/Catch.hpp"
#include "support/Tester.hpp"

namespace gemline::test {
namespace {

using Action = ui::Pointer::Action;

/// Two moves that do not touch each other, "1 4 left" and "4 8 left".
constexpr std::string_view twoMoves = "rrgropwy/gbybwopw/byopgwyo/opwgbbob";

GridSession withoutRefill(std::string_view picture) {
    return sessionOn(picture, {.specials = true, .refill = false});
}

class GridTester : public Tester {
public:
    explicit GridTester(const GridSession& game)
        : Tester(game), lattice_(game.position().board.lattice()) {}

    ui::BoardGeometry board() { return ui::GridLayout::of(app().area(), lattice_).board; }
    ui::Point centreOf(Cell cell) { return board().pointAt(ui::placeOf(cell)); }

    void clickBoth(Swap swap) {
        click(centreOf(swap.from));
        click(centreOf(swap.to()));
    }
    void clickBoth(std::string_view swap) { clickBoth(swapOf(swap)); }

    [[nodiscard]] std::string moves() const {
        if (!std::filesystem::exists(data() / "grid.json")) return "";
        std::string text;
        const GridSession game = savedGrid();
        for (const Swap move : game.history.moves()) text += toString(move) + ';';
        return text;
    }

    /// The plain gems that are drawn, by the cell that each is nearest.
    std::string seenBoard() {
        Board seen = Board::empty(lattice_.height(), lattice_.width());
        for (const auto& [sprite, rect] : look().pictures()) {
            if (sprite > ui::Sprite::White) continue;
            seen.put(board().nearestCell(board().placeAt(rect.centre())),
                     {gemLetter(static_cast<int>(sprite))});
        }
        return seen.grid().toString();
    }

private:
    Lattice lattice_;
};

} // namespace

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
    CHECK_THAT(tester.screen(), says("Score 30 Moves 1 Available 1"));
    CHECK(tester.heard({ui::Sound::Swap}));
    CHECK(tester.heard({ui::Sound::Match}));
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
    CHECK(tester.sees("parts those two gems"));
}

TEST_CASE("The picture comes to rest on the game's board and then stops changing") {
    Random random(1);
    GridSession game =
        newSession(GridSetup{.mode = Mode::Zen, .height = 5, .width = 5, .colours = 5, .seed = 1});
    GridTester tester(game);
    tester.app().changeSettings(
        [calm = GENERATE(false, true)](Settings& any) { any.reducedMotion = calm; });
    for (int move = 0; move < 60; ++move) {
        const Swap swap = randomMove(game.position(), random);
        game.history.play(swap);
        tester.clickBoth(swap);
        for (int frames = 0; frames < 200 && tester.app().advance(0.1F); ++frames) tester.look();
        REQUIRE_FALSE(tester.app().advance(0.1F));
        REQUIRE(tester.seenBoard() == game.position().board.grid().toString());
    }
    CHECK(tester.heard({ui::Sound::Match, 1}));
}

TEST_CASE("Each special has its own picture and sound") {
    const auto check = [](std::string_view picture, ui::Sprite sprite, ui::Sound sound) {
        GridTester tester(withoutRefill(picture));
        CHECK(tester.sees(sprite));
        tester.clickBoth("1 4 left");
        tester.wait(0.25F);
        CHECK(tester.sees(ui::Sprite::Glow));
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
        tester.click("Hint");
        tester.waitUntil([&] { return tester.sees("cannot be solved"); });
    }
    CHECK(tester.savedGrid().history.played() == 1);
    CHECK(tester.savedGrid().assisted);
}

TEST_CASE("With no move left the game says so and is recorded") {
    GridTester tester(withoutRefill("rrgr"));
    tester.clickBoth("1 4 left");
    tester.wait(2);
    CHECK_THAT(tester.screen(), says("No moves left 30 points · your best yet"));
    CHECK(tester.heard({ui::Sound::Win}));
    CHECK(tester.app().data().records().scores.size() == 1);
    tester.click("Play again");
    CHECK(tester.sees("Moves 0"));
}

TEST_CASE("A new level and a shuffle are announced") {
    GridTester tester(sessionOn("rrgr", {.reshuffle = true, .levels = {3, 1}}, Mode::Zen));
    tester.clickBoth("1 4 left");
    tester.waitUntil([&] { return tester.sees("Shuffling"); });
    tester.waitUntil([&] { return tester.sees("Points now count ×2"); });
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
    checkWithin(static_cast<double>(tester.savedGrid().timePlayed.count()), {9900, 10'100});
    tester.click("Resume");
    tester.wait(60);
    CHECK(tester.sees("Time is up"));
    CHECK(tester.heard({ui::Sound::Tick}));
    CHECK(tester.app().data().records().highScores(Mode::Timed).size() == 1);
}

TEST_CASE("A Timed game is resumed paused") {
    Tester tester(playedOn(newSession(GridSetup{.mode = Mode::Timed}), 1));
    CHECK(tester.sees("Paused"));
}

TEST_CASE("A solved puzzle leads to the next") {
    const GridSession game = newSession(GridSetup{.mode = Mode::Puzzle});
    GridTester tester(game);
    tester.clickBoth(game.position().legalMoves()[0]);
    tester.wait(3);
    CHECK(tester.sees("Solved In 1 move"));
    tester.press(Key::R);
    CHECK(tester.sees("Puzzle 2"));
}

} // namespace gemline::test
