#include "core/util/Text.hpp"

#include "support/Catch.hpp"
#include "support/Terminal.hpp"

namespace gemline::test {

TEST_CASE("advise plays by the rules that it is given") {
    const auto greedyUnder = [](const char* rules, const std::string& position) {
        return runCli({"advise", "--level", "greedy", "--rules", rules}, position).out;
    };
    const std::string pairs = "BLUE 5 -> GREEN 5 -> GREEN 5 | ORANGE 50 -> ORANGE 50 | GREEN 5";
    CHECK(greedyUnder("classic", pairs) == "other 1\n");
    CHECK(greedyUnder("runs", pairs) == "own 1\n");
    CHECK(greedyUnder("arcade", "WILD 5 | BLUE 5 -> GREEN 50 -> GREEN 50 BOOSTER | BOMB") ==
          "other 2\n");
}

TEST_CASE("advise weighs the lead and the turns left of Runs") {
    const std::string position = "GREEN 5 -> GREEN 5 | BLUE 50 -> BLUE 50 | GREEN 5";
    const Transcript run = runCli({"advise", "--rules", "runs"},
                                  position + " | -40 | 1\n" + position + " | 100 | 2\n");
    CHECK(run.out == "own 0\nother 1\n");
}

TEST_CASE("advise names what the rules do not allow") {
    const Transcript runs =
        runCli({"advise", "--rules", "runs"},
               "| | BOMB\nBLUE 5 -> BLUE 5 -> BLUE 5 | | BLUE 5\n| | BLUE 5 | 0\n"
               "| | BLUE 5 | much | 9\n| | BLUE 5 | 0 | 0\n");
    CHECK(runs.status == 1);
    CHECK(runs.out.empty());
    CHECK_THAT(runs.err, says("line 1: BOMB is not a Runs gem"));
    CHECK_THAT(runs.err, says("line 2: A row cannot hold a run of 3"));
    CHECK_THAT(runs.err, says("line 3: Expected MINE | THEIRS | GEM [| LEAD | TURNS LEFT]"));
    CHECK_THAT(runs.err, says("line 4: LEAD must be a number"));
    CHECK_THAT(runs.err, says("line 5: TURNS LEFT must be a number from 1 to 60"));
    CHECK_THAT(runCli({"advise", "--rules", "arcade"}, "BOMB | | BLUE 5").err,
               says("A row cannot hold a BOMB"));
    CHECK_THAT(runCli({"advise"}, "| | BLUE 5 | 0 | 9").err, says("saw 5 parts"));
    CHECK(runCli({"advise", "--rules", "chess"}).status == 2);
}

TEST_CASE("A hint in the terminal says why on a line of its own") {
    const Scratch scratch;
    const std::string out = playCli(scratch, {"row", "--seed", "1"}, "hint\n").out;
    const auto lines = split(std::string_view(out).substr(out.find("Hint: ")), "\n");
    CHECK(lines.at(2).starts_with("  No move gains more at once. Its chance to win is "));
}

} // namespace gemline::test
