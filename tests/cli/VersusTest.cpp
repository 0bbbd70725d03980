#include "support/Catch.hpp"
#include "support/Duels.hpp"
#include "support/Terminal.hpp"

namespace gemline::test {

TEST_CASE("Versus is played to its end in the terminal, and shown", "[versus]") {
    VersusSession game = versusAgainst(rival(Opponent::Greedy), 4);
    std::string input;
    while (!game.isOver()) {
        const Swap move =
            chooseMove(game.computerToMove().value_or(Opponent::Easy), game.position());
        if (game.isHumanHereToMove()) input += toString(move) + '\n';
        game.play(move);
    }
    const Scratch data;
    const Transcript run =
        playCli(data, {"grid", "--mode", "versus", "--opponent", "greedy", "--seed", "4"},
                input + "review\n");
    CHECK_THAT(run.out, says("cannot see the gems to come") && says("Free move!") &&
                            says(game.verdict()) && says("Greedy: accuracy ") && says("Better: "));
    const PerSeat<int> scores = game.position().scores;
    CHECK_THAT(runCli({"show", (data / "grid.json").string()}).out,
               says(fmt::format("score 1: {}\n", scores[Seat::One])) &&
                   says(fmt::format("score 2: {}\n", scores[Seat::Two])));
}

TEST_CASE("A hint at Versus names a legal move and says why", "[versus]") {
    const Transcript run =
        playCli(Scratch(), {"grid", "--mode", "versus", "--seed", "4"}, "hint\n");
    const std::size_t at = run.out.find("Hint: ") + 6;
    const Swap hint = swapOf(run.out.substr(at, run.out.find('\n', at) - at));
    CHECK(newSession(VersusSetup{.seed = 4}).position().isLegal(hint));
    CHECK_THAT(run.out, says("Expect about"));
}

TEST_CASE("The arena plays Versus, and Versus takes no board of another size", "[versus]") {
    CHECK_THAT(runCli({"arena", "greedy", "easy", "--rules", "versus", "--games", "20"}).out,
               says("20 games, versus rules") && says("first player: "));
    CHECK(runCli({"grid", "--mode", "versus", "--width", "9"}).status == 2);
    CHECK(runCli({"grid", "--mode", "zen", "--opponent", "easy"}).status == 2);
}

} // namespace gemline::test
