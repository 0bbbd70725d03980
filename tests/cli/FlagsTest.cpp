#include "core/system/Platform.hpp"
#include "support/Catch.hpp"
#include "support/Terminal.hpp"

namespace gemline::test {
namespace {

std::variant<Exit, WindowCommand> windowCommand(std::vector<std::string> arguments) {
    std::ostringstream ignored;
    return parseWindowCommand(std::move(arguments), ignored, ignored);
}

void checkBadFlag(const std::vector<std::string>& arguments, const std::string& cause) {
    const Transcript run = runCli(arguments);
    CHECK(run.status == 2);
    CHECK(run.out.empty());
    CHECK_THAT(run.err, says(cause));
}

} // namespace

TEST_CASE("Help and the version go to standard output with status 0") {
    CHECK_THAT(runCli({"--help"}).out, says("advise"));
    CHECK_THAT(runCli({"grid", "--help"}).out, says("--plain"));
    CHECK(runCli({"--version"}).out.starts_with("gemline-cli 1."));
    CHECK(std::get<Exit>(windowCommand({"--version"})).status == 0);
}

TEST_CASE("A bad flag exits with 2 and names the cause") {
    checkBadFlag({}, "Name a command");
    checkBadFlag({"gird"}, "gird");
    checkBadFlag({"grid", "--seed", "-1"}, "not a whole number");
    checkBadFlag({"grid", "--seed", "18446744073709551616"}, "not a whole number");
    checkBadFlag({"grid", "--board", "3x8"}, "from 4 to 16");
    checkBadFlag({"grid", "--board", "8"}, "two numbers");
    checkBadFlag({"grid", "--mode", "timed"}, "needs the window");
    checkBadFlag({"grid", "--mode", "daily", "--plain"}, "does not apply in daily mode");
    checkBadFlag({"grid", "--puzzle", "2", "--seed", "1"}, "does not apply in puzzle mode");
    checkBadFlag({"grid", "--load", ""}, "empty");
    checkBadFlag({"grid", "--mode", "daily", "--seed", "20271399"}, "not a date");
    checkBadFlag({"grid", "--mode", "daily", "--seed", "20270229"}, "not a date");
    checkBadFlag({"grid", "a\x1b[2J"}, "a?[2J");
    checkBadFlag({"row", "--opponent", "hard"}, "easy, greedy, sharp or expert");
    checkBadFlag({"row", "--computer-first"}, "--opponent");
    CHECK(std::get<Exit>(windowCommand({"row", "--mode", "zen"})).status == 2);
    CHECK(std::get<Exit>(windowCommand({"--size", "359x640"})).status == 2);
}

TEST_CASE("A path after an equals sign may start at the home folder") {
    CHECK(std::get<WindowCommand>(windowCommand({"--data-dir=~/games"})).game.dataDir ==
          platform::homeFolder() / "games");
}

TEST_CASE("The window takes a phone's size and a language") {
    const auto command = std::get<WindowCommand>(
        windowCommand({"--size", "360x640", "--language", "pt-br", "--touch"}));
    CHECK(command.size == WindowSize{360, 640});
    CHECK(command.language->code == "pt_BR");
    CHECK(command.touch);
    CHECK(std::get<WindowCommand>(windowCommand({"--size", "640x360"})).language == nullptr);
}

TEST_CASE("An unknown language is refused with a list of them") {
    std::ostringstream out;
    std::ostringstream err;
    CHECK(std::get<Exit>(parseWindowCommand({"--language", "tlh"}, out, err)).status == 2);
    CHECK_THAT(err.str(), says("\"tlh\" is not en, de, es, fr, pt_BR, ru, ja or zh_CN"));
}

TEST_CASE("The window's flags imply their game") {
    const auto command =
        std::get<WindowCommand>(windowCommand({"--opponent", "Expert", "--computer-first", "--size",
                                               "800X600", "--seed", "010", "--mute"}));
    CHECK(command.game.kind == GameKind::Row);
    CHECK(command.game.row.players[Seat::One].computer == Opponent::Expert);
    CHECK(command.game.row.seed == Seed{10});
    CHECK(command.size == WindowSize{800, 600});
    CHECK(command.mute);
    CHECK_FALSE(std::get<WindowCommand>(windowCommand({"grid", "--mute"})).game.describesGame());
    CHECK_FALSE(std::get<WindowCommand>(windowCommand({})).game.kind);
}

} // namespace gemline::test
