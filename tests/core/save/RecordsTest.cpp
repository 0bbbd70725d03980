#include "core/save/format/RecordsSave.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"
#include "support/Profiles.hpp"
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
    enter(records, game, {1});
    enter(records, game, {2});
    const ScoreRecord honest = records.scores.at(0);
    game.undo();
    for (const int moves : {0, 5, 20, 9}) enter(records, retiredAfter(game, moves), {2});
    REQUIRE(records.scores.size() == 2);
    CHECK(records.scores[0] == honest);
    CHECK(records.scores[1].moves == 23);
    CHECK(records.scores[1].assisted);
}

TEST_CASE("A duel that is resigned and then won by undo keeps both results") {
    Records records;
    RowSession game = duelAllButWon();
    game.resign();
    enter(records, game, {1});
    game.undo();
    game.history.play({Seat::One, 0});
    enter(records, game, {1});
    REQUIRE(records.duels.size() == 2);
    CHECK((records.duels[0].result == Result::Loss && !records.duels[0].assisted));
    CHECK((records.duels[1].result == Result::Win && records.duels[1].assisted));
}

TEST_CASE("A game ended again from an earlier save counts as assisted") {
    Records records;
    const GridSession saved = playedOn(newSession(GridSetup{.seed = 1}), 1);
    for (const int moves : {1, 5, 9, 1}) enter(records, retiredAfter(saved, moves), {1});
    REQUIRE(records.scores.size() == 2);
    CHECK((records.scores[0].moves == 2 && !records.scores[0].assisted));
    CHECK((records.scores[1].moves == 10 && records.scores[1].assisted));
}

TEST_CASE("A duel that is resigned and then won from a save is an assisted win") {
    Records records;
    RowSession resigned = duelAllButWon();
    resigned.resign();
    enter(records, resigned, {1});
    RowSession won = duelAllButWon();
    won.history.play({Seat::One, 0});
    enter(records, won, {1});
    records.merge(recordOfAccuracy(won, 90, records));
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
    for (const int moves : {3, 9, 5}) enter(records, retiredAfter(game, moves), {1});
    REQUIRE(records.scores.size() == 1);
    CHECK(records.scores[0].moves == 9);
    CHECK(records.scores[0].assisted);
}

TEST_CASE("High scores compare like with like and have the highest first") {
    Records records;
    for (const int moves : {2, 9, 0, 5}) {
        enter(records, retiredAfter(newSession(GridSetup{.mode = Mode::Zen, .seed = 1}), moves),
              {1});
    }
    enter(records, retiredAfter(newSession(GridSetup{.mode = Mode::Zen, .colours = 4}), 7), {1});
    const HighScores scores = Standing(records).highScores();
    const std::vector best(scores.of({Mode::Zen}).begin(), scores.of({Mode::Zen}).end());
    REQUIRE(best.size() == 3);
    CHECK(std::array{best[0].moves, best[1].moves, best[2].moves} == std::array{9, 5, 2});
    CHECK(scores.of({Mode::Classic}).empty());
    CHECK(scores.variantsOf(Mode::Zen) ==
          std::vector<Variant>{{.mode = Mode::Zen, .colours = 4}, {Mode::Zen}});
}

TEST_CASE("Duels are recorded for a human against the computer from either seat") {
    Records records;
    RowSetup setup = against(Opponent::Greedy, RuleSet::Arcade);
    const RowSession first = playedOn(newSession(setup));
    std::swap(setup.players[Seat::One], setup.players[Seat::Two]);
    enter(records, first, {1});
    enter(records, playedOn(newSession(setup)), {1});
    setup.players[Seat::Two].computer = Opponent::Easy;
    enter(records, playedOn(newSession(setup)), {1});
    REQUIRE(records.duels.size() == 2);
    CHECK(records.duels[0].result == (first.winner() == Seat::One ? Result::Win : Result::Loss));
    CHECK(records.duels[1].result == (first.winner() == Seat::One ? Result::Loss : Result::Win));
    CHECK(records.duels[1].kind == DuelKind::Arcade);
}

TEST_CASE("A puzzle is recorded when solved and a solution without undo clears its mark") {
    Records records;
    const auto fresh = [] { return newSession(GridSetup{.mode = Mode::Puzzle, .puzzle = 1}); };
    enter(records, retiredAfter(fresh(), 0));
    CHECK(records.nextPuzzle() == 1);
    GridSession undone = playedOn(fresh());
    undone.undo();
    enter(records, playedOn(undone));
    CHECK(records.puzzles.at(0).assisted);
    enter(records, playedOn(fresh()));
    REQUIRE(records.puzzles.size() == 1);
    CHECK(records.puzzles[0] == SolvedPuzzle{1, false, undone.id});
    CHECK(records.nextPuzzle() == 2);
}

TEST_CASE("Merging again or in another order earns the same") {
    Random random(5);
    std::vector<Records> parts(40);
    for (Records& part : parts) {
        const auto id = static_cast<GameId>(random.below(12));
        part.scores = {{.id = id,
                        .variant = {},
                        .score = random.below(5000),
                        .moves = random.below(99),
                        .date = {},
                        .assisted = true}};
        part.helped = {id};
    }
    Records forwards;
    for (const Records& part : parts) forwards.merge(part);
    for (const Records& part : parts) CHECK(forwards.merge(part) == Records::Change::None);
    Records backwards;
    std::ranges::reverse(parts);
    for (const Records& part : parts) backwards.merge(part);
    CHECK(backwards.helped == forwards.helped);
    REQUIRE(backwards.scores.size() == forwards.scores.size());
    for (const ScoreRecord& score : forwards.scores)
        CHECK(std::ranges::find(backwards.scores, score.id, &ScoreRecord::id)->score ==
              score.score);
}

TEST_CASE("Entries and fields that this release does not know are carried along") {
    std::string text = bytesOf(fixture("v1/records.json"));
    text = edited(text, "\"zen\"", "\"blitz\"");
    text = edited(text, "\"result\"", R"("mood": "glum", "result")");
    text = edited(text, "\"puzzles\"", R"("quests": [{"name": "moon"}], "puzzles")");
    Records records = parseRecords(text, "");
    CHECK(records.scores.empty());
    CHECK(records.duels.size() == 1);

    enter(records, retiredAfter(newSession(GridSetup{.seed = 1}), 1), {1});
    const std::string written = toDocument(records);
    for (const char* kept : {"blitz", "3830", "glum", "moon"}) CHECK_THAT(written, says(kept));
    CHECK(parseRecords(written, "") == records);
}

} // namespace gemline::test
