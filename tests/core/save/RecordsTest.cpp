#include "core/save/format/RecordsSave.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"
#include "support/Scratch.hpp"

namespace gemline::test {
namespace {

/// The human wins it with any move in the first row.
RowSession duelAllButWon() {
    return {
        {1, 1, against(Opponent::Easy).players},
        History(RowGame(rowPosition(RuleSet::Classic, singles(15, 50), "", "BLUE 5"), Random(1)))};
}

} // namespace

TEST_CASE("A game ended again keeps its honest score and gains its best assisted one") {
    Records records;
    GridSession game = retiredAfter(newSession(GridSetup{.seed = 1}), 3);
    records.enter(game, {1});
    records.enter(game, {2});
    const ScoreRecord honest = records.scores.at(0);
    game.undo();
    for (const int moves : {0, 5, 20, 9}) records.enter(retiredAfter(game, moves), {2});
    REQUIRE(records.scores.size() == 2);
    CHECK(records.scores[0] == honest);
    CHECK(records.scores[1].moves == 23);
    CHECK(records.scores[1].assisted);
}

TEST_CASE("A duel that is resigned and then won by undo keeps both results") {
    Records records;
    RowSession game = duelAllButWon();
    game.resign();
    records.enter(game, {1});
    game.undo();
    game.history.play({Seat::One, 0});
    records.enter(game, {1});
    REQUIRE(records.duels.size() == 2);
    CHECK((records.duels[0].result == Result::Loss && !records.duels[0].assisted));
    CHECK((records.duels[1].result == Result::Win && records.duels[1].assisted));
}

TEST_CASE("A game ended again from an earlier save counts as assisted") {
    Records records;
    const GridSession saved = playedOn(newSession(GridSetup{.seed = 1}), 1);
    for (const int moves : {1, 5, 9, 1}) records.enter(retiredAfter(saved, moves), {1});
    REQUIRE(records.scores.size() == 2);
    CHECK((records.scores[0].moves == 2 && !records.scores[0].assisted));
    CHECK((records.scores[1].moves == 10 && records.scores[1].assisted));
}

TEST_CASE("A duel that is resigned and then won from a save is an assisted win") {
    Records records;
    RowSession resigned = duelAllButWon();
    resigned.resign();
    records.enter(resigned, {1});
    RowSession won = duelAllButWon();
    won.history.play({Seat::One, 0});
    records.enter(won, {1});
    records.noteAccuracy(won, 90);
    REQUIRE(records.duels.size() == 2);
    CHECK((records.duels[1].result == Result::Win && records.duels[1].assisted));
    CHECK(records.duels[0].accuracy == 0);
    CHECK(records.duels[1].accuracy == 90);
}

TEST_CASE("Merging marks no stored ending as assisted") {
    const Records stored{.scores = {{1, {}, 10, 1, {1}}, {1, {}, 20, 2, {1}}}};
    Records merged;
    merged.merge(stored);
    CHECK(merged == stored);
}

TEST_CASE("An assisted game keeps its best ending") {
    Records records;
    GridSession game = newSession(GridSetup{.seed = 1});
    game.positionForHint();
    for (const int moves : {3, 9, 5}) records.enter(retiredAfter(game, moves), {1});
    REQUIRE(records.scores.size() == 1);
    CHECK(records.scores[0].moves == 9);
    CHECK(records.scores[0].assisted);
}

TEST_CASE("High scores compare like with like and have the highest first") {
    Records records;
    for (const int moves : {2, 9, 0, 5}) {
        records.enter(retiredAfter(newSession(GridSetup{.mode = Mode::Zen, .seed = 1}), moves),
                      {1});
    }
    records.enter(retiredAfter(newSession(GridSetup{.mode = Mode::Zen, .colours = 4}), 7), {1});
    const auto best = records.highScores({Mode::Zen});
    REQUIRE(best.size() == 3);
    CHECK(std::array{best[0].moves, best[1].moves, best[2].moves} == std::array{9, 5, 2});
    CHECK(records.highScores({Mode::Classic}).empty());
    CHECK(records.variantsOf(Mode::Zen) ==
          std::vector<Variant>{{.mode = Mode::Zen, .colours = 4}, {Mode::Zen}});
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
    const GridSession fresh = newSession(GridSetup{.mode = Mode::Puzzle, .puzzle = 1});
    records.enter(retiredAfter(fresh, 0), {1});
    CHECK(records.nextPuzzle() == 1);
    for (const bool assisted : {true, false, true}) {
        GridSession game = fresh;
        if (assisted) game.positionForHint();
        records.enter(playedOn(game), {1});
    }
    REQUIRE(records.puzzles.size() == 1);
    CHECK(records.puzzles[0] == SolvedPuzzle{1, false, fresh.id});
    CHECK(records.nextPuzzle() == 2);
}

TEST_CASE("Entries and fields that this release does not know are carried along") {
    std::string text = bytesOf(fixture("v1/records.json"));
    text = edited(text, "\"zen\"", "\"blitz\"");
    text = edited(text, "\"result\"", R"("mood": "glum", "result")");
    text = edited(text, "\"puzzles\"", R"("quests": [{"name": "moon"}], "puzzles")");
    Records records = parseRecords(text, "");
    CHECK(records.scores.empty());
    CHECK(records.duels.size() == 1);

    records.enter(retiredAfter(newSession(GridSetup{.seed = 1}), 1), {1});
    const std::string written = toDocument(records);
    for (const char* kept : {"blitz", "3830", "glum", "moon"}) CHECK_THAT(written, says(kept));
    CHECK(parseRecords(written, "") == records);
}

} // namespace gemline::test
