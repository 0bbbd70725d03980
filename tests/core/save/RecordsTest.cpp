#include "core/save/Records.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"

namespace gemline::test {
namespace {

GridSession retiredAfter(GridSession game, int moves) {
    game.retired = false;
    game = playedOn(game, moves);
    game.retired = true;
    return game;
}

} // namespace

TEST_CASE("A game is recorded once and undo cannot better an honest score") {
    Records records;
    GridSession game = retiredAfter(newSession(GridSetup{.seed = 1}), 3);
    records.enter(game, {1});
    const Records honest = records;
    game.undo();
    records.enter(retiredAfter(game, 20), {2});
    CHECK(records == honest);
    REQUIRE(records.scores.size() == 1);
    CHECK(records.scores[0].variant == "8x8, 7 colours");
}

TEST_CASE("An assisted game keeps its best ending") {
    Records records;
    GridSession game = newSession(GridSetup{.seed = 1});
    game.assisted = true;
    for (const int moves : {3, 9, 5}) records.enter(retiredAfter(game, moves), {1});
    REQUIRE(records.scores.size() == 1);
    CHECK(records.scores[0].moves == 9);
    CHECK(records.scores[0].assisted);
}

TEST_CASE("High scores are by mode with the highest first") {
    Records records;
    for (const int moves : {2, 9, 0, 5})
        records.enter(retiredAfter(newSession(GridSetup{.mode = Mode::Zen, .seed = 1}), moves),
                      {1});
    const auto best = records.highScores(Mode::Zen);
    REQUIRE(best.size() == 3);
    CHECK(std::array{best[0].moves, best[1].moves, best[2].moves} == std::array{9, 5, 2});
    CHECK(records.highScores(Mode::Classic).empty());
}

TEST_CASE("Duels are recorded for a human against the computer from either seat") {
    Records records;
    RowSetup setup = against(Opponent::Greedy, RuleSet::Arcade);
    const RowSession first = playedOn(newSession(setup));
    std::swap(setup.players[Seat::One], setup.players[Seat::Two]);
    records.enter(first, {1});
    records.enter(playedOn(newSession(setup)), {1});
    records.enter(playedOn(newSession(RowSetup{})), {1});
    REQUIRE(records.duels.size() == 2);
    CHECK(records.duels[0].result == (first.winner() == Seat::One ? Result::Win : Result::Loss));
    CHECK(records.duels[1].result == (first.winner() == Seat::One ? Result::Loss : Result::Win));
    CHECK(records.duels[1].rules == RuleSet::Arcade);
}

TEST_CASE("A puzzle is recorded when solved and an honest solution clears its mark") {
    Records records;
    GridSession game = newSession(GridSetup{.mode = Mode::Puzzle, .puzzle = 1});
    records.enter(retiredAfter(game, 0), {1});
    CHECK(records.nextPuzzle() == 1);
    game = playedOn(game);
    for (const bool assisted : {true, false, true}) {
        game.assisted = assisted;
        records.enter(game, {1});
    }
    CHECK(records.puzzles == std::vector{SolvedPuzzle{1, false}});
    CHECK(records.nextPuzzle() == 2);
}

} // namespace gemline::test
