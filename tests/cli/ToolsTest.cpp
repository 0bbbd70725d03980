#include "support/Catch.hpp"
#include "support/Terminal.hpp"

namespace gemline::test {

TEST_CASE("show prints a grid file's board and nothing else") {
    const Scratch scratch;
    const Transcript run = runCli({"show", scratch.write("a.txt", "2 3\nYRB\nbryg\n").string()});
    CHECK(run.status == 0);
    CHECK(run.out == "yrb\nbry\n");
    CHECK_THAT(run.err, says("a.txt:3: warning"));
}

TEST_CASE("show reports a bad file as path and line and reason") {
    const Scratch scratch;
    const std::string path = scratch.write("a.txt", "2 3\nyrb\nbr\n").string();
    const Transcript run = runCli({"show", path});
    CHECK(run.status == 1);
    CHECK(run.out.empty());
    CHECK(run.err == path + ":3: There was not enough colums. Saw 2 need 3\n");
    CHECK(runCli({"show", path + "x"}).err == path + "x: No such file\n");
}

TEST_CASE("advise answers each line and numbers the bad ones") {
    const std::string input = "\xEF\xBB\xBF"
                              "BLUE 20 -> BLUE 10 |  | GREEN 5\r\n\nnonsense\n\xFF\n" +
                              std::string(9000, 'a') + "\n|green 50->green 50|blue 0";
    const Transcript run = runCli({"advise", "--level", "greedy"}, input);
    CHECK(run.status == 1);
    CHECK(run.out == "own 0\nother 1\n");
    CHECK_THAT(run.err, says("line 3: Expected MINE | THEIRS | GEM"));
    CHECK_THAT(run.err, says("line 4: The line is not UTF-8"));
    CHECK_THAT(run.err, says("line 5: The line is longer than 8192"));
    CHECK(runCli({"advise"}, "| | BLUE 50\n").out == "own 0\n");
}

TEST_CASE("arena prints the score with its interval and the time a move") {
    const Transcript run =
        runCli({"arena", "greedy", "greedy", "--games", "99", "--rules", "runs"}, "", true);
    CHECK_THAT(run.out, says("100 games, runs rules"));
    CHECK_THAT(run.out, says("score: 50.0% (95% interval 50.0% to 50.0%)"));
    CHECK_THAT(run.out, says("CPU a move: greedy"));
    CHECK_THAT(run.err, says("] 100%"));
    CHECK(runCli({"arena", "easy", "--games", "2"}).err == std::string(50, '#') + "\n");
}

TEST_CASE("bench prints its figures", "[slow]") {
    const Transcript run = runCli({"bench", "--quick"});
    CHECK(run.out.starts_with("grid moves/s: "));
    for (const char* line : {"\ngrid moves/game: 7", "\nspecials moves/s: ",
                             "\nhint gems / random gems: ", "\n1000x1000"}) {
        CHECK_THAT(run.out, says(line));
    }
}

} // namespace gemline::test
