#include "support/Catch.hpp"
#include "support/Games.hpp"

namespace gemline::test {

TEST_CASE("A rematch alternates the starter and keeps the tally") {
    const RowSession first = playedOn(newSession(RowSetup{.rules = RuleSet::Arcade, .seed = 1}));
    const Seat winner = present(first.winner());
    RowSession second = rematch(first);
    CHECK(second.position().mover == Seat::Two);
    CHECK(second.position().rules == first.position().rules);
    CHECK(second.series().wins[winner] == 1);
    CHECK(second.seed != first.seed);
    second.resign();
    CHECK(second.verdict() == "Player 1 wins");
    CHECK(rematch(second).position().mover == Seat::One);
    CHECK(rematch(second).series().games() == 2);
}

TEST_CASE("Level scores are a tie") {
    const RowPosition tied =
        rowPosition(RuleSet::Classic, singles(15, 5), singles(15, 5), "BLUE 0");
    const RowSession game = playedOn(RowSession{{1, 1}, History(RowGame(tied, Random(1)))});
    CHECK(game.verdict() == "A tie");
    CHECK(game.series().ties == 1);
}

TEST_CASE("Against the computer undo and redo stop on the human's turn") {
    RowSession game = playedOn(newSession(against(Opponent::Greedy)), 4);
    game.undo();
    CHECK(game.history.played() == 2);
    CHECK(game.isAssisted());
    game.undo();
    CHECK_FALSE(game.canUndo());
    game.redo();
    CHECK(game.history.played() == 2);
    CHECK_FALSE(game.computerToMove());
}

TEST_CASE("The computer's opening move cannot be undone") {
    RowSession finished = newSession(against(Opponent::Greedy));
    finished.resign();
    RowSession game = rematch(finished);
    CHECK(game.computerToMove() == Opponent::Greedy);
    game = playedOn(game, 1);
    CHECK_FALSE(game.canUndo());
    game.undo();
    CHECK_FALSE(game.isAssisted());
}

TEST_CASE("It is the human who resigns and undo takes that back") {
    RowSession game = playedOn(newSession(against(Opponent::Expert)), 1);
    game.resign();
    CHECK(game.verdict() == "Expert wins");
    game.undo();
    CHECK_FALSE(game.isOver());
    CHECK(game.history.played() == 1);
}

TEST_CASE("Playing on from a move is a new assisted game with the same gems to come") {
    const RowSession finished = playedOn(rematch(playedOn(newSession(against(Opponent::Sharp)))));
    RowSession branch = playOnFrom(finished, 5);
    CHECK(branch.id != finished.id);
    CHECK(branch.players == finished.players);
    CHECK(branch.isAssisted());
    CHECK(branch.series().games() == 0);
    CHECK(branch.position() == finished.history.after(5).position());
    CHECK_FALSE(branch.canRedo());
    branch.history.play({Seat::One, 0});
    CHECK(branch.position().hand == finished.history.after(6).position().hand);
}

TEST_CASE("Playing on takes back a resignation and needs a move that was reached") {
    RowSession game = playedOn(newSession(against(Opponent::Easy)), 4);
    game.undo();
    game.resign();
    CHECK_FALSE(playOnFrom(game, 2).isOver());
    CHECK_THROWS_AS(playOnFrom(game, 3), std::out_of_range);
}

TEST_CASE("Players have names that tell them apart") {
    const RowSession twins =
        newSession(RowSetup{.players = {{Player{"", Opponent::Easy}, Player{"", Opponent::Easy}}}});
    CHECK(twins.nameAt(Seat::Two) == "Easy 2");
    CHECK(isValidName("Zoë {0} %s"));
    CHECK_FALSE(isValidName("a\x1b[2J"));
    CHECK_FALSE(isValidName(std::string(17, 'a')));
}

TEST_CASE("A resigned game takes no move until that is undone") {
    RowSession game = newSession(RowSetup{.seed = 1});
    game.resign();
    CHECK_THROWS_AS(game.play({Seat::One, 0}), std::invalid_argument);
    game.undo();
    game.play({Seat::One, 0});
    CHECK(game.history.played() == 1);
}

} // namespace gemline::test
