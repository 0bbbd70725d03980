#include "support/Catch.hpp"
#include "support/Games.hpp"
#include "support/Profiles.hpp"
#include "support/Terminal.hpp"

namespace gemline::test {
namespace {

std::string shown(const std::filesystem::path& path) {
    return runCli({"show", path.string()}).out;
}

std::string repeated(const std::string& line, int times) {
    std::string lines;
    while (times-- > 0) lines += line;
    return lines;
}

} // namespace

TEST_CASE("A mistyped move asks again and the end of the input exits cleanly") {
    const Scratch scratch;
    const std::string board = scratch.write("board.txt", "2 4\nrrgr\ngbyb\n").string();
    const Transcript run =
        playCli(scratch, {"grid", "--load", board, "--seed", "1"},
                "what\n9 9 up\n1 1 down\n" + std::string(9000, 'a') + "\nHELP\n1 4 L");
    CHECK(run.status == 0);
    for (const char* line : {"\"what\" is not a move", "off the board", "makes no match",
                             "longer than", "save FILE", "Cleared 3 gems: +30"}) {
        CHECK_THAT(run.out, says(line));
    }
    CHECK_THAT(run.out, !says("\x1b"));
    CHECK_THAT(shown(scratch / "grid.json"), says("moves: 1\nscore: 30\n"));
}

TEST_CASE("A terminal gets colour") {
    const Scratch scratch;
    CHECK_THAT(runCli({"grid", "--data-dir", scratch.path().string()}, "", true).out,
               says("\x1b[1;38;5;"));
}

TEST_CASE("Two people play Gem Row to a winner and a rematch") {
    const Scratch scratch;
    const Transcript run = playCli(scratch, {"row", "--seed", "1"},
                                   "name Ann\nrematch\nreview\n" + repeated("1 99\n", 16) +
                                       "own 0\nhint\nrematch\nquit\n1 0\n");
    for (const char* line : {"Finish this game first", "review comes after", "Ann wins",
                             "Series: Ann 1, Player 2 0", "The game is over"}) {
        CHECK_THAT(run.out, says(line));
    }
    CHECK_THAT(shown(scratch / "row.json"), says("moves: 0\n"));
    CHECK_THAT(shown(scratch / "row.json"), says("turn: 2\n"));
}

TEST_CASE("The computer answers and undo and hint and review work") {
    const Scratch scratch;
    const Transcript run =
        playCli(scratch, {"row", "--opponent", "greedy", "--rules", "arcade", "--seed", "1"},
                "undo\nredo\nother 0\nother 0\nundo\nredo\nhint\nresign\nreview\n");
    for (const char* line : {"nothing to undo", "nothing to redo", "Greedy puts", "Hint: o",
                             "by resignation", "Player 1: luck", "was better"}) {
        CHECK_THAT(run.out, says(line));
    }
    CHECK_THAT(shown(scratch / "row.json"), says("moves: 4\n"));
    CHECK(profileIn(scratch).records().duels.at(0).assisted);
}

TEST_CASE("A hint explains itself and a review gives reasons") {
    const Scratch scratch;
    const Transcript run = playCli(scratch, {"row", "--opponent", "sharp", "--seed", "1"},
                                   "name Ann\nhint\nother 0\nresign\nreview\n");
    CHECK_THAT(run.out, says("Hint: own 0\n  Stands alone in your row: +"));
    CHECK_THAT(run.out, says("own 0 was better\n    The better move puts the gem by itself"));
    CHECK_THAT(run.out, says("\n  Too little play to rate.\n"));
}

TEST_CASE("A game saved to a file goes on from there") {
    const Scratch scratch;
    const std::string file = (scratch / "my game.json").string();
    playCli(scratch, {"row"}, "own 0\nsave \"" + file + "\"\n");
    CHECK(playCli(scratch, {"row", "--load", file}, "own 0\n").status == 0);
    CHECK_THAT(playCli(scratch, {"row", "--resume"}, "own 0\n").out, says("2 of 16 slots"));
    CHECK_THAT(playCli(scratch, {"row", "--load", file, "--seed", "1"}, "").err,
               says("flags are ignored"));
    const Transcript wrongGame = playCli(scratch, {"grid", "--load", file}, "");
    CHECK(wrongGame.status == 1);
    CHECK_THAT(wrongGame.err, says("for Gem Row, not Gem Grid"));
}

TEST_CASE("A file that holds something else is replaced only when asked twice") {
    const Scratch scratch;
    const std::string save = "save " + scratch.write("notes.txt", "An essay").string() + "\n";
    CHECK(playCli(scratch, {"grid"}, save).status == 1);
    CHECK(bytesOf(scratch / "notes.txt") == "An essay");
    CHECK(playCli(scratch, {"grid"}, save + "show\n" + save).status == 1);
    CHECK(playCli(scratch, {"grid"}, save + save).status == 0);
    CHECK(playCli(scratch, {"grid"}, save).status == 1);
    CHECK(playCli(scratch, {"row"}, save).status == 1);
    const std::string saveGame = "save " + (scratch / "game.json").string() + "\n";
    CHECK(playCli(scratch, {"row"}, saveGame + "own 0\n" + saveGame).status == 0);
    CHECK(playCli(scratch, {"row"}, saveGame).status == 1);
}

TEST_CASE("A failed save is reported and play goes on") {
    const Scratch scratch;
    const Transcript run = playCli(
        scratch, {"row"}, "save\nsave " + (scratch / "no/such.json").string() + "\nown 0\n");
    CHECK(run.status == 1);
    CHECK_THAT(run.err, says("Cannot write"));
    CHECK_THAT(shown(scratch / "row.json"), says("moves: 1\n"));
}

TEST_CASE("A solved puzzle is remembered and the next one follows") {
    const Scratch scratch;
    const GridSession first = playedOn(newSession(GridSetup{.mode = Mode::Puzzle}));
    const std::string solution = toString(first.history.moves().front());
    CHECK_THAT(playCli(scratch, {"grid", "--mode", "puzzle"}, "hint\n" + solution + "\n").out,
               says("Solved"));
    CHECK_THAT(shown(scratch / "grid.json"), says("puzzle: 1\n"));
    CHECK_THAT(playCli(scratch, {"grid", "--mode", "puzzle"}, "").out, says("Puzzle 2"));
}

TEST_CASE("Ending a Zen game records its score") {
    const Scratch scratch;
    const GridSetup setup{
        .mode = Mode::Zen, .height = 5, .width = 6, .colours = 5, .specials = false, .seed = 1};
    const std::string move = toString(newSession(setup).position().legalMoves()[0]);
    playCli(scratch,
            {"grid", "--mode", "zen", "--board", "5x6", "--colours", "5", "--no-specials", "--seed",
             "1"},
            move + "\nend\nend\n");
    const Records records = profileIn(scratch).records();
    REQUIRE(records.scores.size() == 1);
    CHECK(records.scores[0].variant == Variant{records.scores[0].variant.mode, {5, 6}, 5, false});
}

TEST_CASE("A mode is resumed by name and the last played by default") {
    const Scratch scratch;
    playCli(scratch, {"grid", "--seed", "11"}, "h\n");
    playCli(scratch, {"grid", "--mode", "zen", "--resume", "--seed", "22"}, "h\n");
    const Transcript classic = playCli(scratch, {"grid", "--mode", "classic", "--resume"}, "");
    CHECK_THAT(classic.out, says("Classic, seed 11"));
    CHECK(classic.err.empty());
    CHECK_THAT(playCli(scratch, {"grid", "--resume"}, "h\n").out,
               says("Zen, seed 22") && says("Hint: "));
}

TEST_CASE("A review without mistakes has no negative zero") {
    const Scratch scratch;
    CHECK_THAT(playCli(scratch, {"row"}, "resign\nreview\n").out,
               says("unlucky gems 0, mistakes 0"));
}

TEST_CASE("A saved Timed game is left for the window") {
    const Scratch scratch;
    profileIn(scratch).save(newSession(GridSetup{.mode = Mode::Timed}));
    const Transcript run = playCli(scratch, {"grid", "--resume"}, "");
    CHECK(run.status == 1);
    CHECK_THAT(run.err, says("needs the window"));
}

TEST_CASE("The terminal says once and ahead what a hint would cost") {
    const Scratch scratch;
    const std::string out = playCli(scratch, {"grid", "--puzzle", "20"}, "show\nhint\n").out;
    const std::string warning = "After a hint, this puzzle stays marked as assisted.\n> ";
    CHECK(out.find(warning) < out.find("Hint: "));
    CHECK(out.find(warning) == out.rfind(warning));
    CHECK_THAT(playCli(scratch, {"grid", "--puzzle", "20"}, "").err, says("counts as assisted"));
}

} // namespace gemline::test
