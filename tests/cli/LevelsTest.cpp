#include "core/grid/session/Journey.hpp"

#include "support/Catch.hpp"
#include "support/Levels.hpp"
#include "support/Profiles.hpp"
#include "support/Terminal.hpp"

namespace gemline::test {

TEST_CASE("rate prints a line of win rates for each level") {
    const Scratch scratch;
    const Transcript run =
        runCli({"rate", scratch.write("easy.txt", easyLevel).string(),
                scratch.write("hopeless.txt", hopelessLevel).string(), "--games", "4"},
               "", true);
    CHECK(run.status == 0);
    CHECK_THAT(run.out, says("moves  random  casual  hint"));
    CHECK_THAT(run.out, says("\neasy                       3    100%    100%  100%"));
    CHECK_THAT(run.out, says("\nhopeless                   1      0%      0%    0%"));
    CHECK_THAT(run.err, says("] 100%"));
    CHECK(run.err.starts_with("\r[" + std::string(50, ' ') + "]   0%"));
    CHECK_THAT(run.out, !says("cut this rating short"));
}

TEST_CASE("rate says when its bound cut a rating short", "[slow]") {
    // The largest board and limit, with so few gems that the bots have little to weigh.
    std::string level = "moves: 999\ncolours: 4\ngoal: nova 1\n....------------\n";
    for (int row = 1; row < 16; ++row) level += std::string(16, '-') + '\n';
    const Scratch scratch;
    const Transcript run = runCli({"rate", scratch.write("vast.txt", level).string()}, "", true);
    CHECK(run.status == 0);
    CHECK_THAT(run.out, says("\nvast: the bound on work cut this rating short, at 4 of 100 games"));
    CHECK_THAT(run.err, says("]  50%"));
    CHECK(run.err.ends_with("] 100%\n"));
}

TEST_CASE("A move is reported on a level whose belts, fuses and springs then act") {
    const Scratch scratch;
    const auto path = scratch.write("busy.txt", "moves: 9\ngoal: score 90000\n"
                                                "r r g r .\n. . . . .\n.> .> . . .\n. ?1 . . !5\n");
    const Transcript run =
        playCli(scratch, {"grid", "--load", path.string(), "--seed", "1"}, "1 4 left\nquit\n");
    CHECK_THAT(run.out, says("moves 1 of 9"));
    CHECK_THAT(run.out, !says("spreads"));
}

TEST_CASE("show and rate and --load warn of an unknown world with its line") {
    const Scratch scratch;
    const std::string path =
        scratch.write("a.txt", "\nworld: glaicer\n" + std::string(easyLevel)).string();
    for (const Transcript& run : {runCli({"show", path}), runCli({"rate", path, "--games", "1"}),
                                  playCli(scratch, {"grid", "--load", path}, "")}) {
        CHECK(run.status == 0);
        CHECK_THAT(run.err, says(path + ":2: warning: \"glaicer\" is not a world. Use cavern, "));
        CHECK_THAT(run.out, !says("warning"));
    }
}

TEST_CASE("rate and show name a level's mistake by line and column") {
    const Scratch scratch;
    const std::string path =
        scratch.write("a.txt", edited(std::string(easyLevel), "....", "..q.")).string();
    const Transcript run = runCli({GENERATE("rate", "show"), path});
    CHECK(run.status == 1);
    CHECK(run.out.empty());
    CHECK_THAT(run.err, says(path + ":3: column 3"));
}

TEST_CASE("show prints a level in a form that reads back") {
    const Scratch scratch;
    const Transcript run = runCli({"show", scratch.write("easy.txt", easyLevel).string()});
    CHECK(run.status == 0);
    for (const char* line : {"name: easy\n", "moves: 3\n", "goal: score 30\n", ". . . .\n"})
        CHECK_THAT(run.out, says(line));
    CHECK(runCli({"show", scratch.write("copy.txt", run.out).string()}).out == run.out);
}

TEST_CASE("show prints the goals and the result of a saved level") {
    const auto shownOf = [](const GridSession& game) {
        const Scratch scratch;
        return runCli({"show", scratch.write("game.json", toSavedGame(game)).string()}).out;
    };
    CHECK_THAT(shownOf(newLevel(1)), says("\ngoal: red 12, 12 left\n"));
    CHECK_THAT(shownOf(newLevel(1)), says("\nresult: playing\n"));
    CHECK_THAT(shownOf(wonLevel(1)), says(", 0 left\nresult: won\nstars: "));
    CHECK_THAT(shownOf(lostLevel()), says("\nresult: lost\n"));
}

TEST_CASE("Any level opens by --level and --seed chooses its gems") {
    const Scratch scratch;
    const Transcript run =
        playCli(scratch, {"grid", "--mode", "journey", "--level", "42", "--seed", "7"}, "hint\n");
    CHECK_THAT(run.out, says("Level 42, seed 7"));
    CHECK_THAT(run.out, says(journeyLevel(42).card.title));
    CHECK(std::get<GridSession>(parseSavedGame(bytesOf(scratch / "grid.json"), "")).position() ==
          newLevel(42, 7).position());
}

TEST_CASE("Without --level the Journey goes on from the furthest win") {
    const Scratch scratch;
    CHECK_THAT(playCli(scratch, {"grid", "--mode", "journey"}, "").out, says("Level 1,"));
    profileIn(scratch).save(wonLevel(2));
    CHECK_THAT(playCli(scratch, {"grid", "--mode", "journey"}, "").out, says("Level 3,"));
}

TEST_CASE("A level that the Journey lacks is refused with the range") {
    const Scratch scratch;
    const Transcript run =
        playCli(scratch, {"grid", "--mode", "journey", "--level", GENERATE("0", "81")}, "");
    CHECK(run.status == 2);
    CHECK_THAT(run.err, says("1 to 80"));
}

TEST_CASE("A level file warns of the flags that it ignores and of no others") {
    const Scratch scratch;
    const std::string level = scratch.write("easy.txt", easyLevel).string();
    const auto warningWith = [&](const char* flag) {
        return playCli(scratch, {"grid", "--load", level, flag}, "").err;
    };
    for (const char* ignored : {"--plain", "--no-specials", "--mode=zen", "--mode=classic"})
        CHECK_THAT(warningWith(ignored), says("A level keeps its own rules"));
    for (const char* obeyed : {"--seed=7", "--mode=journey"}) CHECK(warningWith(obeyed).empty());
}

} // namespace gemline::test
