#include "support/Catch.hpp"
#include "support/Tester.hpp"

#include <fmt/format.h>

namespace gemline::test {

TEST_CASE("A game is saved to a file and opened again") {
    Tester tester(playedOn(newSession(RowSetup{}), 3));
    tester.press(ctrl(Key::S));
    tester.type("my duel");
    tester.press(Key::Enter);
    CHECK(tester.sees("Game saved."));
    tester.press(Key::Enter, 2);
    tester.press(ctrl(Key::O));
    SECTION("from its card") {
        CHECK(tester.sees("Gem Row · Classic my duel.json"));
        CHECK(tester.sees("3 moves · Today"));
        tester.click("file.my duel.json");
    }
    SECTION("by the name that was typed to save it") {
        tester.click("browse");
        tester.type("my duel");
        tester.press(Key::Enter);
    }
    tester.press(Key::Enter);
    CHECK(tester.savedRow().history.played() == 4);
}

TEST_CASE("A board is saved to a grid file and replacing asks first") {
    Tester tester(sessionOn("rrgr", {}));
    tester.files().write("gem-grid.txt", "old");
    tester.press(ctrl(Key::S));
    tester.click("format.grid");
    CHECK(tester.sees("plain colours only"));
    tester.click("confirm");
    tester.click("confirm");
    CHECK(bytesOf(tester.files() / "gem-grid.txt") == "old");
    tester.click("replace");
    CHECK(bytesOf(tester.files() / "gem-grid.txt") == "1 4\nrrgr\n");
}

TEST_CASE("A bad file is explained and the chooser stays") {
    Tester tester;
    tester.files().write("bad.txt", "2 3\nyrb\n");
    tester.files().write("good.txt", "2 3\nyrb\nbry\n");
    tester.clickEach({"games", "browse", "file.bad.txt"});
    CHECK(tester.sees("bad.txt:2: There was not enough rows!"));
    tester.click("file.good.txt");
    tester.wait(1);
    CHECK(tester.sees("No moves left"));
}

TEST_CASE("Only likely files are listed and any other opens by its typed name") {
    Tester tester;
    tester.files().write("board.dat", "1 4\nrrgr\n");
    tester.files().write("BOARD.TXT", "");
    tester.clickEach({"games", "browse"});
    CHECK(tester.sees("BOARD.TXT"));
    CHECK_FALSE(tester.sees("board.dat"));
    tester.type("board.dat");
    tester.press(Key::Enter);
    CHECK(tester.sees("Hint"));
}

TEST_CASE("Folders are entered and long lists scroll") {
    Tester tester;
    std::filesystem::create_directory(tester.files() / "boards");
    for (int number = 10; number < 70; ++number)
        tester.files().write(fmt::format("boards/{}.txt", number), "");
    tester.clickEach({"games", "browse", "file.boards"});
    CHECK_FALSE(tester.sees("28.txt"));
    tester.app().handle(ui::Scroll{3});
    CHECK(tester.sees("28.txt"));
    tester.press(Key::PageDown, 5);
    CHECK(tester.sees("69.txt"));
    tester.type("..");
    tester.press(Key::Enter);
    CHECK(tester.has("file.boards"));
}

TEST_CASE("An error is seen however far a long folder is scrolled") {
    Tester tester;
    for (int number = 100; number < 400; ++number)
        tester.files().write(fmt::format("{}.txt", number), "2 3\nyrb\n");
    tester.clickEach({"games", "browse", "file.299.txt"});
    CHECK_THAT(tester.screen(),
               says("299.txt:2: There was not enough rows!") && says("There are more"));
}

TEST_CASE("Every game that was displaced can be reached") {
    Tester tester;
    for (Seed seed = 1; seed <= 25; ++seed)
        tester.profile().save(playedOn(newSession(GridSetup{.seed = seed}), 1));
    tester.click("games");
    CHECK_FALSE(tester.has("unfinished.24"));
    tester.click("more");
    CHECK(tester.has("unfinished.24"));
    CHECK_FALSE(tester.has("more"));
}

TEST_CASE("A disk that cannot be written gives one visible notice and play goes on") {
    Tester tester(newSession(RowSetup{}));
    std::filesystem::remove_all(tester.data() / "lock");
    std::filesystem::create_directory(tester.data() / "lock");
    tester.press(Key::Enter);
    CHECK(tester.sees("Progress is not being saved"));
    tester.wait(11);
    tester.press(Key::Enter, 2);
    CHECK_FALSE(tester.sees("Progress"));
    CHECK(tester.sees("Player 2 to move"));
    CHECK(tester.app().takeWarnings().size() == 1);
}

TEST_CASE("A format that is chosen for an empty name brings the usual name back") {
    Tester tester(sessionOn("rrgr", {}));
    tester.press(ctrl(Key::S));
    tester.press(Key::Backspace);
    tester.clickEach({"format.grid", "confirm"});
    CHECK_FALSE(std::filesystem::exists(tester.files() / ".txt.json"));
    CHECK(bytesOf(tester.files() / "gem-grid.txt") == "1 4\nrrgr\n");
}

} // namespace gemline::test
