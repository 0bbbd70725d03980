#include "support/Catch.hpp"
#include "support/Challenges.hpp"
#include "support/Terminal.hpp"

namespace gemline::test {
namespace {

std::string challengeCodeIn(const std::string& output) {
    const std::size_t start = output.find("code: ") + 6;
    return output.substr(start, output.find('\n', start) - start);
}

} // namespace

TEST_CASE("A finished game is shared, and a friend plays against it", "[challenge]") {
    const GridSession game = playedOn(newSession(GridSetup{.mode = Mode::Zen, .seed = 5}), 1);
    const std::string move = toString(game.history.moves().front()) + '\n';
    const std::string points = std::to_string(game.position().progress.score) + " points";
    const Transcript sent = playCli(Scratch(), {"grid", "--mode", "zen", "--seed", "5"},
                                    "share\n" + move + "end\nshare Ana\n");
    CHECK_THAT(sent.out, says("Only a finished game"));

    const Transcript played =
        playCli(Scratch(), {"grid", "--load", challengeCodeIn(sent.out)}, move + "share\n");
    CHECK_THAT(played.out, says("A challenge from Ana") && says("To beat: " + points) &&
                               says("You: " + points) && says("Ana: " + points) && says("A tie"));
    CHECK(openChallenge(findCode(challengeCodeIn(played.out))).challenge.value().sender != "Ana");
}

TEST_CASE("The terminal warns that a challenge costs an unplayed Daily's gold", "[challenge]") {
    const Transcript opened =
        playCli(Scratch(), {"grid", "--load", codeOf(playedOn(dailyOn(today())))}, "");
    CHECK_THAT(opened.out, says("silver at most"));
}

} // namespace gemline::test
