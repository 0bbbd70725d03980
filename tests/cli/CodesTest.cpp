#include "core/codes/Code.hpp"

#include "core/save/WriteGameFile.hpp"
#include "support/Catch.hpp"
#include "support/Codes.hpp"
#include "support/Profiles.hpp"
#include "support/Terminal.hpp"

namespace gemline::test {
namespace {

/// The last that was printed, without any site's address; empty if none was.
std::string codeIn(const Transcript& run) {
    const std::size_t at = run.out.rfind("\ncode: ");
    if (at == std::string::npos) return "";
    return toText(findCode(run.out.substr(at, run.out.find('\n', at + 1) - at)));
}

std::string turnOfVersus() {
    // Salts decide which moves come to be legal, so every one is tried.
    std::string input;
    for (int round = 0; round < 4; ++round) {
        for (int cell = 0; cell < 49; ++cell)
            input += fmt::format("{0} {1} right\n{0} {1} down\n", cell / 7 + 1, cell % 7 + 1);
    }
    return input;
}

} // namespace

TEST_CASE("Two terminals play Gem Row to its end and a rematch, by code", "[codes]") {
    const Scratch ann;
    const Scratch bob;
    Transcript run = playCli(ann, {"row", "--by-code"}, "name Ann\nown 0\n");
    run = playCli(bob, {"row", "--load", "See https://example.org/#" + codeIn(run) + "."},
                  "name Bob\nown 0\n");
    CHECK_THAT(run.out, says("Ann invites you to a game") && says("Ann puts"));
    for (int turn = 2; turn < 31; ++turn)
        run = playCli(turn % 2 == 0 ? ann : bob, {"row", "--load", codeIn(run)}, "own 0\n");
    CHECK_THAT(runCli({"show", codeIn(run)}).out,
               says("moves: 31\nplayer 1: Ann") && says("result: "));

    const std::string last = codeIn(run);
    CHECK(codeIn(playCli(bob, {"row", "--load", last}, "review\n")).empty());
    const std::string invitation = codeIn(playCli(ann, {"row", "--load", last}, "rematch\n"));
    run = playCli(bob, {"row"}, invitation + "\nown 0\n");
    CHECK_THAT(run.out, says("Ann invites you to a rematch"));
    CHECK_THAT(playCli(ann, {"row", "--load", codeIn(run)}, "").out,
               says("Bob puts") && says("Ann to place"));
}

TEST_CASE("No word of a pasted message is taken for a command", "[codes]") {
    const AnyDuel sent = afterTurn(newGameByCode());
    const std::string reply = turnCodeOf(answerTo(sent));
    const std::string message =
        GENERATE_COPY("Resign now " + reply, "Resign now!\n" + reply,
                      "Help me: " + reply.substr(0, 20) + '\n' + reply.substr(20));
    const Scratch ann;
    Profile(std::make_unique<FolderStorage>(ann.path())).save(toSession(sent));
    const Transcript run = playCli(ann, {"row", "--by-code", "--resume"}, message + '\n');
    CHECK_THAT(run.out, says("Bob puts") && says("Ann to place") && !says("resignation"));
    CHECK(runCli({"show", reply + " is not in save.json"}).status == 0);
}

TEST_CASE("A turn of Versus is handed over whole", "[codes]") {
    const Scratch ann;
    const Scratch bob;
    const std::string first =
        codeIn(playCli(ann, {"grid", "--mode", "versus", "--by-code"}, turnOfVersus()));
    CHECK_THAT(runCli({"show", first}).out, says("round: 1\nturn: 2\nmoves left: 2"));
    const std::string second = codeIn(playCli(bob, {"grid", "--load", first}, turnOfVersus()));
    CHECK_THAT(runCli({"show", second}).out, says("round: 2\nturn: 1"));
    CHECK_THAT(playCli(ann, {"row", "--load", second}, "").err, says("This code is for Gem Grid"));
}

TEST_CASE("A game by code has no hint, no undo and no move for the friend", "[codes]") {
    const Scratch ann;
    const Transcript run = playCli(ann, {"row", "--by-code"}, "hint\nshare\nown 0\nundo\nown 0\n");
    CHECK_THAT(run.out, says("no hint in a game by code") && says("no undo in a game by code") &&
                            says("It is Player 2's turn"));
    CHECK(codeIn(playCli(ann, {"row", "--by-code", "--resume"}, "own 0\nshare\n")) == codeIn(run));

    const Transcript own = playCli(ann, {"row", "--load", codeIn(run)}, "own 0\n");
    CHECK(own.status == 0);
    CHECK_THAT(own.err, says("your own code"));
    CHECK(codeIn(own).empty());
    CHECK(runCli({"row", "--by-code", "--opponent", "easy"}).status == 2);
    CHECK(runCli({"grid", "--by-code"}).status == 2);
}

TEST_CASE("A code comes from a file, or in wrapped lines at the prompt", "[codes]") {
    const Scratch bob;
    const std::string code = turnCodeOf(afterTurn(newGameByCode()));
    const std::string wrapped = "> " + code.substr(0, 14) + "\r\n> " + code.substr(14, 14) +
                                "\r\n> " + code.substr(28) + ". Your go!\r\n";
    writeFileAtomically(bob / "mail.txt", "Dear Bob,\n" + wrapped);
    CHECK_THAT(runCli({"show", (bob / "mail.txt").string()}).out, says("player 1: Ann"));
    CHECK_THAT(playCli(bob, {"grid"}, wrapped).out, says("Ann invites you"));
}

// Later releases must read these. Never regenerate them.
TEST_CASE("The codes of version 1 open as the games that they were", "[codes]") {
    const std::string name = GENERATE("first", "classic", "arcade", "runs", "versus", "resigned");
    const Transcript run = runCli({"show", fixture("codes/turn-" + name + ".txt").string()});
    const std::string expected = bytesOf(fixture("codes/turn-" + name + ".shown"));
    CAPTURE(name);
    REQUIRE_THAT(expected, says("score 2: "));
    for (const std::string_view line : split(trimmed(expected), "\n"))
        CHECK_THAT(run.out, says(std::string(line) + '\n'));
}

TEST_CASE("A bad code is called so, and opens nothing", "[codes]") {
    const Scratch bob;
    const std::string code = turnCodeOf(afterTurn(newGameByCode()));
    const auto check = [&](const std::string& text, const std::string& complaint) {
        for (const Transcript& run :
             {runCli({"show", text}), playCli(bob, {"row", "--load", text}, "own 0\n")}) {
            CHECK(run.status == 1);
            CHECK(run.out.empty());
            CHECK_THAT(run.err, says(complaint));
        }
    };
    check(code.substr(0, code.size() - 1), "cut short");
    check("H" + code.substr(1), "mistyped");
    check(toText({CodeKind{'Z'}, "1"}), "newer release");
    check(std::string(8001, 'x'), "too long");
}

TEST_CASE("share prints the code of a finished game of Gem Grid, or of a turn", "[codes]") {
    const Scratch ann;
    const std::string file = (ann / "game.json").string();
    const GridSession game = playedOn(newSession(GridSetup{.mode = Mode::Zen, .seed = 1}), 3);
    writeGameFile(game, file);
    CHECK(playCli(ann, {"share", file}, "").status == 1);

    writeGameFile(retiredAfter(game, 0), file);
    const Transcript shared = runCli({"share", file, "--name", "Ann"});
    CHECK(shared.out.starts_with("code: "));
    CHECK_THAT(
        runCli({"show", shared.out}).out,
        says(fmt::format("challenger: Ann\nscore to beat: {}\n", game.position().progress.score)));

    const AnyDuel turn = afterTurn(newGameByCode());
    writeGameFile(toSession(turn), file);
    CHECK(toText(findCode(runCli({"share", file}).out)) == turnCodeOf(turn));
}

} // namespace gemline::test
