#include "core/grid/search/Hint.hpp"
#include "core/grid/search/Solver.hpp"
#include "core/grid/session/Puzzles.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"

#include <set>

namespace gemline::test {

TEST_CASE("A hint starts from the gem that makes the match") {
    CHECK(toString(present(hintFor({{}, boardOf("rrgr")}))) == "1 4 left");
    CHECK(toString(present(hintFor({{}, boardOf("rgrr")}))) == "1 1 right");
    CHECK(toString(present(hintFor({{.specials = true}, boardOf("r@")}))) == "1 2 left");
    CHECK_FALSE(hintFor({{}, boardOf("yrb/bry")}));
}

TEST_CASE("A position has the same hint on every platform") {
    const auto hintAt = [](Seed seed) {
        return toString(
            present(hintFor(newSession(GridSetup{.seed = seed, .combos = false}).position())));
    };
    CHECK(hintAt(1) == "6 6 left");
    CHECK(hintAt(2) == "5 6 down");
    CHECK(hintAt(3) == "4 4 left");
}

TEST_CASE("Following hints clears far more than random play's 4.12 gems a move", "[slow]") {
    double gems = 0;
    double moves = 0;
    for (Seed seed = 0; seed < 15; ++seed) {
        const Board board = newSession(GridSetup{.seed = seed}).position().board;
        GridGame game({{.moveLimit = 30}, board}, Random(seed + 100));
        while (const auto move = hintFor(game.position())) game.playUnrecorded(*move);
        gems += static_cast<double>(game.position().progress.gemsCleared);
        moves += game.position().progress.moves;
    }
    CHECK(gems / moves > 1.4 * 4.12); // The benchmark's larger sample gives the figure itself.
}

TEST_CASE("Every puzzle is distinct and is solved by its hints in just its number of moves") {
    REQUIRE(puzzleCount() >= 40);
    std::set<std::string> boards;
    int mostMoves = 0;
    for (int number = 1; number <= puzzleCount(); ++number) {
        INFO("Puzzle " << number);
        GridSession game = newSession(GridSetup{.mode = Mode::Puzzle, .puzzle = number});
        GridPosition hurried = game.position();
        CHECK(boards.insert(pictureOf(hurried.board)).second);
        CHECK(hurried.rules.moveLimit >= std::exchange(mostMoves, hurried.rules.moveLimit));
        ++hurried.progress.moves;
        CHECK_FALSE(solve(hurried));
        while (const auto move = hintFor(game.position())) game.history.play(*move);
        CHECK(game.ending() == Ending::Solved);
    }
    CHECK_THROWS_AS(puzzle(puzzleCount() + 1), std::out_of_range);
}

TEST_CASE("The solver gives up on a board far larger than a puzzle") {
    const GridPosition dealt =
        newSession(GridSetup{.height = 32, .width = 32, .seed = 1}).position();
    CHECK_FALSE(hintFor({puzzleRules(0), dealt.board}));
}

TEST_CASE("A puzzle that cannot be solved has no hint") {
    CHECK_FALSE(hintFor({puzzleRules(3), boardOf("rrgr")}));
}

} // namespace gemline::test
