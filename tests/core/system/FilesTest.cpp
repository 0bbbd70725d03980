#include "core/system/Files.hpp"
#include "core/system/Platform.hpp"
#include "core/util/Text.hpp"

#include "support/Catch.hpp"
#include "support/Scratch.hpp"

#include <thread>

namespace gemline::test {

namespace fs = std::filesystem;

TEST_CASE("A missing file and a folder and an unwritable path are named as such") {
    const Scratch scratch;
    CHECK_THROWS_WITH(readTextFile(scratch / "none"), "No such file");
    CHECK_THROWS_WITH(readTextFile(scratch.path()), says("folder"));
    CHECK_THROWS_WITH(writeFileAtomically(scratch.path(), ""), says("folder"));
    CHECK_THROWS_WITH(writeFileAtomically(scratch / "none/file", ""), says("Cannot write"));
    CHECK(fs::is_empty(scratch.path()));
}

TEST_CASE("A file past the limit is refused") {
    const Scratch scratch;
    fs::resize_file(scratch.write("big", ""), (maxFileMebibytes << 20) + 1);
    CHECK_THROWS_WITH(readTextFile(scratch / "big"), says("larger than 64 MiB"));
}

TEST_CASE("A read-only file is not replaced") {
    const Scratch scratch;
    fs::permissions(scratch.write("kept", "old"), fs::perms::owner_read);
    CHECK_THROWS_WITH(writeFileAtomically(scratch / "kept", "new"), says("read-only"));
    CHECK(bytesOf(scratch / "kept") == "old");
}

#ifndef _WIN32
TEST_CASE("Replacing a file keeps its permissions and the links to it") {
    const Scratch scratch;
    constexpr auto secret = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(scratch.write("real", "old"), secret);
    fs::create_symlink("real", scratch / "link");
    writeFileAtomically(scratch / "link", "new");
    CHECK(bytesOf(scratch / "real") == "new");
    CHECK(fs::is_symlink(scratch / "link"));
    CHECK(fs::status(scratch / "real").permissions() == secret);
}
TEST_CASE("Writing through a dangling link makes its target") {
    const Scratch scratch;
    fs::create_symlink("real", scratch / "link");
    writeFileAtomically(scratch / "link", "new");
    CHECK(fs::is_symlink(scratch / "link"));
    CHECK(bytesOf(scratch / "real") == "new");
}

TEST_CASE("A file's name cannot steer a terminal") {
    CHECK(describe(FileError("No such file", "a\x1b[2J\x9B")) == "a?[2?: No such file");
}
#endif

TEST_CASE("A typed path may start at the home folder") {
    CHECK(typedPath("~/a.json") == platform::homeFolder() / "a.json");
    CHECK(typedPath(toUtf8(fs::path("~") / "a.json")) == platform::homeFolder() / "a.json");
    CHECK(typedPath("~a.json") == "~a.json");
}

TEST_CASE("A file may have any language's letters in its name") {
    const Scratch scratch;
    const fs::path path = scratch.path() / typedPath("Łódź Ελλάδα 宝石.json");
    writeFileAtomically(path, "Zoë");
    CHECK(fs::directory_iterator(scratch.path())->path().filename() == u8"Łódź Ελλάδα 宝石.json");
    CHECK(readTextFile(path) == "Zoë");
}

TEST_CASE("A write waits for a program that is looking at the file") {
    const Scratch scratch;
    std::ifstream scanner(scratch.write("scanned", "old"));
    std::thread scanning([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(30));
        scanner.close();
    });
    CHECK_NOTHROW(writeFileAtomically(scratch / "scanned", "new"));
    scanning.join();
    CHECK(bytesOf(scratch / "scanned") == "new");
}

} // namespace gemline::test
