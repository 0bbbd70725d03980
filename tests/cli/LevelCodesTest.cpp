#include "core/levels/KeptLevelText.hpp"

#include "support/Catch.hpp"
#include "support/KeptLevels.hpp"
#include "support/Terminal.hpp"

namespace gemline::test {

TEST_CASE("share prints a level's code, which show and --load take", "[levels]") {
    const Scratch ann;
    const Scratch bob;
    const std::string file = ann.write("ledge.txt", easyLevel).string();
    const Transcript shared = runCli({"share", file});
    REQUIRE(shared.out.starts_with("code: GEM1L"));
    CHECK(runCli({"show", shared.out}).out == runCli({"show", file}).out);
    CHECK_THAT(runCli({"show", runCli({"share", file, "--name", "Ann"}).out}).out,
               says("author: Ann\n"));

    const Transcript played = playCli(bob, {"grid", "--load", shared.out, "--seed", "7"}, "");
    CHECK(played.err.empty());
    CHECK(played.out == playCli(ann, {"grid", "--load", file, "--seed", "7"}, "").out);
    CHECK_THAT(bytesOf(bob / "levels/ledge.txt"), says("// gemline: from a friend"));
    CHECK_FALSE(exists(ann / "levels"));

    const std::string backup = (bob / "backup.json").string();
    CHECK_THAT(playCli(bob, {"export", backup}, "").out, says("\nAnd 1 level.\n"));
    CHECK_THAT(playCli(ann, {"import", backup}, "").out, says("\nAnd 1 level.\n"));
}

TEST_CASE("A kept level's file carries its author's game into the code", "[levels]") {
    const Scratch folder;
    const KeptLevel kept = withId(wonByAuthor(easyKeptLevel()), "easy");
    const std::string score = std::to_string(present(authorsScore(kept)));
    const std::string code =
        runCli({"share", folder.write("easy.txt", present(kept.text)).string()}).out;
    CHECK(runCli({"show", code}).out.ends_with("// author's score: " + score + '\n'));
    CHECK_THAT(playCli(folder, {"grid", "--load", code}, "").out,
               says("The author won this level with " + score + " points."));
}

TEST_CASE("share names levels among what has a code", "[levels]") {
    const Scratch folder;
    const std::string board = folder.write("board.txt", "2 3\nrgb\ngbr\n").string();
    CHECK_THAT(runCli({"share", board}).err, says("Only a level or a saved game has a code"));
}

} // namespace gemline::test
