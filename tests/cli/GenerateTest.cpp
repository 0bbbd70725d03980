#include "core/grid/text/LevelFile.hpp"

#include "support/Catch.hpp"
#include "support/Terminal.hpp"

namespace gemline::test {
namespace {

std::string nameOfGenerated(std::vector<std::string> flags) {
    flags.insert(flags.begin(), "generate");
    const Transcript run = runCli(std::move(flags));
    CHECK(run.status == 0);
    CHECK(run.out.starts_with("// "));
    const LevelFile file = parseLevelFile(run.out, "generated.txt");
    CHECK(file.warnings.empty());
    return file.level.card.name;
}

} // namespace

TEST_CASE("generate prints a level file under its idea") {
    CHECK(nameOfGenerated({"--seed", "7", "--target", "85"}) == "generated-7-85");
    CHECK(nameOfGenerated({"--expedition", "1"}) == "expedition-1");
    CHECK(nameOfGenerated({"--day", "20261225"}) == "day-20261225");
}

TEST_CASE("generate says what is wrong with its flags") {
    const auto complaintAbout = [](std::vector<std::string> arguments) {
        const Transcript run = runCli(std::move(arguments));
        CHECK(run.status == 2);
        return run.err;
    };
    CHECK_THAT(complaintAbout({"generate", "--target", "5"}), says("from 30 to 90"));
    CHECK_THAT(complaintAbout({"generate", "--expedition", "0"}), says("from 1 to 1000000"));
    CHECK_THAT(complaintAbout({"generate", "--day", "20260230"}), says("is not a date"));
    CHECK_THAT(complaintAbout({"generate", "--expedition", "3", "--seed", "1"}), says("excludes"));
}

} // namespace gemline::test
