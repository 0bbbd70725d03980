#include "core/grid/text/LevelText.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/menus/help/HelpPages.hpp"

#include "support/Catch.hpp"
#include "support/GridTester.hpp"

namespace gemline::test {
namespace {

void checkExample(ui::GridExample example) {
    const GridPosition start{{.specials = true, .combos = true, .refill = false},
                             parseLevelRows(rowsOf(example.rows))};
    CHECK_FALSE(start.board.hasMatch());
    CHECK(start.isLegal(swapOf(example.move)));
}

void checkExample(ui::RowExample example) {
    CHECK(rowPosition(example.rules, example.row, "", example.piece)
              .isLegal({Seat::One, example.gap}));
}

/// The scenery's and the gems' own sparkles are white.
std::optional<Cell> glintingCell(GridTester& tester) {
    for (const auto& [sprite, rect, tint] : tester.look().pictures()) {
        if (sprite == ui::Sprite::Spark && tint.colour.rgb == ui::theme::gold.rgb)
            return tester.board().nearestCell(tester.board().placeAt(rect.centre()));
    }
    return std::nullopt;
}

} // namespace

TEST_CASE("Every example of How to play makes a legal move") {
    for (const ui::HelpPage& page : ui::helpPages()) {
        for (const ui::HelpItem& item : page.items) {
            INFO(item.heading.english);
            std::visit([](auto example) { checkExample(example); }, item.example);
        }
    }
}

TEST_CASE("The examples of How to play move and start over") {
    Tester tester;
    tester.app().go(ui::to::Help{ui::HelpTopic::Grid});
    const auto gems = [&] {
        return std::ranges::count_if(tester.look().pictures(), [](const Recorder::Picture& any) {
            return any.sprite <= ui::Sprite::White;
        });
    };
    tester.wait(1);
    const auto atFirst = gems();
    tester.wait(3);
    CHECK(gems() < atFirst);
    tester.wait(1.5F);
    CHECK(gems() == atFirst);
}

TEST_CASE("Pages of How to play turn by the arrows and the wheel and stop at the ends") {
    const auto [onward, backward] =
        GENERATE(std::pair<ui::Input, ui::Input>(ui::KeyPress{Key::Right}, ui::KeyPress{Key::Left}),
                 std::pair<ui::Input, ui::Input>(ui::Scroll{1}, ui::Scroll{-1}));
    Tester tester;
    tester.press(Key::F1);
    tester.app().handle(backward);
    for (const ui::HelpPage& page : ui::helpPages()) {
        CHECK(tester.seesExactly(tr(page.title)));
        tester.app().handle(onward);
    }
    CHECK(tester.seesExactly("Keys"));
    tester.app().handle(backward);
    CHECK(tester.seesExactly("Versus"));
}

TEST_CASE("The first lesson points at a legal move and is given once") {
    GridTester tester(newSession(GridSetup{.seed = 1}));
    tester.wait(20);
    CHECK(tester.sees("Swap two neighbours"));
    const std::vector<Cell> marked = tester.cellsOutlinedIn(ui::theme::gold);
    REQUIRE(marked.size() == 2);
    tester.clickBoth(present(swapBetween(marked[0], marked[1])));
    CHECK(tester.savedGrid().history.played() == 1);
    CHECK_FALSE(tester.savedGrid().isAssisted());
    CHECK_FALSE(tester.sees("Swap two neighbours"));

    tester.app().play({newSession(GridSetup{.mode = Mode::Zen, .seed = 2})});
    CHECK_FALSE(tester.sees("Swap two neighbours"));
    CHECK(profileIn(tester.data()).settings().lessonsSeen == std::vector<std::string>{"swap"});
}

TEST_CASE("Both first lessons speak of the keys to someone who uses them") {
    Tester row;
    row.press(Key::Enter);
    CHECK(row.sees("then press Enter"));
    GridTester grid(newSession(GridSetup{.seed = 1}));
    CHECK(grid.sees("Drag"));
    grid.press(Key::Down);
    CHECK(grid.sees("Space"));
    CHECK_FALSE(grid.sees("Drag"));
}

TEST_CASE("By keyboard the first lesson starts with the cursor on its gem") {
    GridTester tester(newSession(GridSetup{.seed = 1}));
    tester.press(Key::Tab);
    tester.app().play({newSession(GridSetup{.seed = 2})});
    tester.wait(1);
    CHECK(tester.cellsOutlinedIn(ui::theme::focus) ==
          std::vector{tester.cellsOutlinedIn(ui::theme::gold).at(0)});
}

TEST_CASE("Only the first assisted game is told what that means") {
    GridTester tester(playedOn(newSession(GridSetup{.seed = 1}), 2));
    tester.click("undo");
    CHECK(tester.sees("Hint and Undo"));
    tester.wait(10);
    tester.click("undo");
    CHECK_FALSE(tester.sees("Hint and Undo"));
}

TEST_CASE("A legal move glints after some seconds and does not assist") {
    const GridSession game =
        playedOn(newSession(GridSetup{.specials = false, .seed = GENERATE(1U, 2U, 3U)}), 1);
    GridTester tester(game);
    tester.wait(3);
    CHECK_FALSE(glintingCell(tester));
    tester.wait(5);
    const Cell cell = present(glintingCell(tester));
    const SwapList legal = game.position().legalMoves();
    const auto move = std::ranges::find_if(
        legal, [&](Swap swap) { return swap.from == cell || swap.to() == cell; });
    REQUIRE(move != legal.end());
    tester.clickBoth(*move);
    CHECK_FALSE(glintingCell(tester));
    CHECK_FALSE(tester.savedGrid().isAssisted());
}

TEST_CASE("The glint can be switched off") {
    GridTester tester(playedOn(newSession(GridSetup{.specials = false, .seed = 1}), 1));
    tester.wait(8);
    REQUIRE(glintingCell(tester));
    tester.clickEach({"menu", "settings", "nudge", "back", "resume"});
    tester.wait(20);
    CHECK_FALSE(glintingCell(tester));
}

} // namespace gemline::test
