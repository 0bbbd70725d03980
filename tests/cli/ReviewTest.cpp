#include "core/util/Text.hpp"

#include "support/Catch.hpp"
#include "support/Terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <string_view>

namespace gemline::test {
namespace {

/// What `review` prints after these commands.
std::string reviewAfter(const char* opponent, const char* seed, const std::string& commands) {
    const Scratch scratch;
    const std::string out =
        playCli(scratch, {"row", "--opponent", opponent, "--seed", seed}, commands + "review\n")
            .out;
    return out.substr(out.find("Player 1: lucky gems"));
}

} // namespace

TEST_CASE("The review of blind play lists every mistake, also once the game is lost") {
    std::string blindPlay;
    for (int turn = 0; turn < 16; ++turn) blindPlay += "own 0\n";
    const std::string review = reviewAfter("expert", "4", blindPlay);
    const auto lines = split(review, "\n");
    const auto listed = std::ranges::count_if(
        lines, [](std::string_view line) { return line.starts_with("  Move "); });
    CHECK(listed > 3);
    CHECK(lines.at(0).ends_with(fmt::format(", mistakes {}", listed)));
    CHECK_THAT(review, says("The game looks lost, but points count."));
    CHECK_THAT(review, says(", mistakes 0\n  Accuracy: 100 of 100\n"));

    std::string_view accuracy = lines.at(1);
    CHECK(takeWord(accuracy) == "Accuracy:");
    CHECK(parseInteger<int>(takeWord(accuracy)).value_or(100) <= 60);
}

TEST_CASE("The review calls a resignation one, and does not rate a short game") {
    const std::string review = reviewAfter("sharp", "102", "other 0\nresign\n");
    CHECK_THAT(review, says("  Too little play to rate.\n") && !says("Accuracy"));
    CHECK_THAT(review, says("Player 1 resigned after move 2, with the chance to win at "));
    CHECK_THAT(review, !says("The most is") && !says("hurt most"));
}

} // namespace gemline::test
