#include "support/Catch.hpp"
#include "support/Scratch.hpp"
#include "support/Terminal.hpp"

namespace gemline::test {
namespace {

Transcript transfer(const Scratch& data, const std::string& command,
                    const std::filesystem::path& file) {
    return playCli(data, {command, file.string()}, "");
}

void checkRefused(const Transcript& transcript, const std::string& cause) {
    CHECK(transcript.status == 1);
    CHECK(transcript.out.empty());
    CHECK_THAT(transcript.err, says(cause));
}

} // namespace

TEST_CASE("Progress is exported from one folder and imported once into another") {
    const Scratch home;
    const Scratch work;
    const Scratch stick;
    const auto file = stick / "progress.json";
    playCli(home, {"row"}, "own 0\n");
    CHECK_THAT(transfer(home, "export", file).out, says("0 results and 1 unfinished game to"));
    CHECK(transfer(work, "import", file).out == "Imported 0 results and 1 unfinished game.\n");
    CHECK_THAT(transfer(work, "import", file).out, says("Nothing new"));

    playCli(work, {"row", "--resume"}, "own 0\n");
    CHECK(transfer(work, "export", file).status == 0);
    const std::string later = bytesOf(file);
    checkRefused(transfer(home, "export", file), "import it first");
    CHECK(bytesOf(file) == later);
    CHECK(transfer(home, "import", file).status == 0);
    CHECK_THAT(runCli({"show", (home / "row.json").string()}).out, says("moves: 2"));
}

TEST_CASE("A profile and a game are each told from the other") {
    const Scratch data;
    const std::string profile = fixture("v1/profile.json").string();
    checkRefused(runCli({"show", profile}), "gemline-cli import");
    checkRefused(playCli(data, {"grid", "--load", profile}, ""), "This is a profile");
    checkRefused(transfer(data, "import", fixture("v1/grid-zen.json")), "a saved game");
    checkRefused(transfer(data, "import", fixture("v2/records.json")), "records, not a profile");
    checkRefused(transfer(data, "import", data / "none.json"), "No such file");
}

TEST_CASE("An import that cannot be stored fails") {
    const Scratch scratch;
    const auto notAFolder = scratch.write("file", "");
    checkRefused(
        runCli({"import", fixture("v1/profile.json").string(), "--data-dir", notAFolder.string()}),
        "Not all of it could be stored");
}

} // namespace gemline::test
