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
    SECTION("from the list") {
        tester.click("my duel.json");
    }
    SECTION("by the name that was typed to save it") {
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
    tester.click("Grid file");
    CHECK(tester.sees("plain colours only"));
    tester.click("Save");
    tester.click("Save");
    CHECK(bytesOf(tester.files() / "gem-grid.txt") == "old");
    tester.click("Replace");
    CHECK(bytesOf(tester.files() / "gem-grid.txt") == "1 4\nrrgr\n");
}

TEST_CASE("A bad file is explained and the chooser stays") {
    Tester tester;
    tester.files().write("bad.txt", "2 3\nyrb\n");
    tester.files().write("good.txt", "2 3\nyrb\nbry\n");
    tester.press(ctrl(Key::O));
    tester.click("bad.txt");
    CHECK(tester.sees("bad.txt:2: There was not enough rows!"));
    tester.click("good.txt");
    tester.wait(1);
    CHECK(tester.sees("No moves left"));
}

TEST_CASE("Only likely files are listed and any other opens by its typed name") {
    Tester tester;
    tester.files().write("board.dat", "1 4\nrrgr\n");
    tester.files().write("BOARD.TXT", "");
    tester.press(ctrl(Key::O));
    CHECK(tester.sees("BOARD.TXT"));
    CHECK_FALSE(tester.sees("board.dat"));
    tester.type("board.dat");
    tester.press(Key::Enter);
    CHECK(tester.sees("Hint"));
}

TEST_CASE("Folders are entered and long lists scroll") {
    Tester tester;
    std::filesystem::create_directory(tester.files() / "boards");
    for (int number = 10; number < 30; ++number)
        tester.files().write(fmt::format("boards/{}.txt", number), "");
    tester.press(ctrl(Key::O));
    tester.click("boards/");
    CHECK_FALSE(tester.sees("18.txt"));
    tester.app().handle(ui::Scroll{1});
    CHECK(tester.sees("18.txt"));
    tester.press(Key::PageDown, 5);
    CHECK(tester.sees("29.txt"));
    tester.type("..");
    tester.press(Key::Enter);
    CHECK(tester.sees("boards/"));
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
    tester.clickEach({"Grid file", "Save"});
    CHECK_FALSE(std::filesystem::exists(tester.files() / ".txt.json"));
    CHECK(bytesOf(tester.files() / "gem-grid.txt") == "1 4\nrrgr\n");
}

} // namespace gemline::test
