#include "core/save/DataFolder.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"
#include "support/Scratch.hpp"

#include <future>

namespace gemline::test {
namespace {

GridSession gridAfter(int moves) {
    return playedOn(newSession(GridSetup{.seed = 1}), moves);
}

std::size_t movesKeptIn(const Scratch& scratch) {
    return std::get<GridSession>(present(DataFolder(scratch.path()).unfinished(GameKind::Grid)))
        .history.played();
}

std::vector<std::size_t> movesSetAside(const DataFolder& folder) {
    std::vector<std::size_t> moves;
    for (const auto& entry : std::filesystem::directory_iterator(folder.setAsidePath())) {
        moves.push_back(
            std::get<GridSession>(parseSavedGame(bytesOf(entry.path()), "")).history.played());
    }
    std::ranges::sort(moves);
    return moves;
}

std::string onlyNoticeOf(DataFolder& folder) {
    const std::vector<std::string> notices = folder.takeNotices();
    REQUIRE(notices.size() == 1);
    return notices.front();
}

} // namespace

TEST_CASE("Each game has its own file and only an unfinished one is offered") {
    const Scratch scratch;
    DataFolder folder(scratch.path());
    folder.keep(gridAfter(2));
    folder.keep(playedOn(newSession(against(Opponent::Easy))));
    CHECK(movesKeptIn(scratch) == 2);
    CHECK(std::filesystem::exists(scratch / "row.json"));
    CHECK_FALSE(folder.unfinished(GameKind::Row));
    CHECK(folder.records().duels.size() == 1);
    CHECK(folder.takeNotices().empty());
}

TEST_CASE("A new game sets an unfinished one aside and says so") {
    const Scratch scratch;
    DataFolder folder(scratch.path());
    for (const int moves : {5, 0, 7, 1}) folder.keep(gridAfter(moves));
    CHECK(movesKeptIn(scratch) == 1);
    CHECK(movesSetAside(folder) == std::vector<std::size_t>{5, 7});
    CHECK_THAT(folder.takeNotices().at(0), says("set aside"));
}

TEST_CASE("Playing on or branching sets nothing aside but opening an older save does") {
    const Scratch scratch;
    DataFolder folder(scratch.path());
    const GridSession early = gridAfter(2);
    folder.keep(playedOn(early, 3));
    folder.keep(playedOn(early, 4, 2));
    CHECK(folder.takeNotices().empty());
    folder.beginGame();
    folder.keep(early);
    CHECK(movesSetAside(folder) == std::vector<std::size_t>{6});
}

TEST_CASE("A game resumed after an undo is not set aside by its own next move") {
    const Scratch scratch;
    GridSession game = gridAfter(5);
    game.history.goTo(1);
    DataFolder(scratch.path()).keep(game);
    DataFolder later(scratch.path());
    later.keep(playedOn(game, 2, 2));
    CHECK(later.takeNotices().empty());
}

TEST_CASE("A series is set aside even before its next game's first move") {
    const Scratch scratch;
    DataFolder folder(scratch.path());
    folder.keep(rematch(playedOn(newSession(RowSetup{}))));
    folder.keep(newSession(RowSetup{}));
    CHECK_THAT(onlyNoticeOf(folder), says("set aside"));
}

TEST_CASE("Each spell of failing writes is reported and spares the other files") {
    const Scratch scratch;
    DataFolder folder(scratch.path());
    GridSession game = gridAfter(1);
    game.retired = true;
    std::filesystem::permissions(scratch.write("records.json", toDocument(Records{})),
                                 std::filesystem::perms::owner_read);
    folder.keep(game);
    CHECK_THAT(onlyNoticeOf(folder), says("records.json"));
    std::filesystem::permissions(scratch / "grid.json", std::filesystem::perms::owner_read);
    folder.keep(gridAfter(2));
    folder.keep(gridAfter(3));
    CHECK_THAT(onlyNoticeOf(folder), says("grid.json"));
}

TEST_CASE("What cannot be read is not taken for damaged") {
    const Scratch scratch;
    std::filesystem::create_directory(scratch / "grid.json");
    DataFolder folder(scratch.path());
    folder.keep(gridAfter(1));
    CHECK_THAT(onlyNoticeOf(folder), says("left as it is"));
    CHECK(movesKeptIn(scratch) == 1);
}

TEST_CASE("Two copies that take turns lose neither game") {
    const Scratch scratch;
    std::array folders{DataFolder(scratch.path()), DataFolder(scratch.path())};
    std::array games{gridAfter(10), gridAfter(20)};
    for (std::size_t turn = 0; turn < 8; ++turn) {
        games.at(turn % 2) = playedOn(games.at(turn % 2), 1);
        folders.at(turn % 2).keep(games.at(turn % 2));
    }
    CHECK(movesKeptIn(scratch) == 24);
    CHECK(movesSetAside(folders[0]) == std::vector<std::size_t>{14, 23});
}

TEST_CASE("Two copies lose none of each other's scores") {
    const Scratch scratch;
    const auto finishGames = [&] {
        DataFolder folder(scratch.path());
        for (int round = 0; round < 25; ++round) {
            GridSession game = gridAfter(1);
            game.retired = true;
            folder.keep(game);
        }
    };
    auto second = std::async(std::launch::async, finishGames);
    finishGames();
    second.get();
    CHECK(DataFolder(scratch.path()).records().scores.size() == 50);
}

TEST_CASE("A damaged file is reported and kept") {
    const Scratch scratch;
    DataFolder folder(scratch.path());
    scratch.write("grid.damaged.json", "earlier");
    scratch.write("grid.json", "{\"format\":");
    CHECK_FALSE(folder.unfinished(GameKind::Grid));
    folder.keep(gridAfter(1));
    CHECK_THAT(onlyNoticeOf(folder), says("kept as grid.damaged-2.json"));
    CHECK(bytesOf(scratch / "grid.damaged.json") == "earlier");
    CHECK(bytesOf(scratch / "grid.damaged-2.json") == "{\"format\":");
    CHECK(movesKeptIn(scratch) == 1);
}

TEST_CASE("A newer release's files are reported and left in place") {
    const Scratch scratch;
    DataFolder folder(scratch.path());
    const std::string newer = edited(toSavedGame(gridAfter(9)), "\"version\": 1", "\"version\": 2");
    scratch.write("grid.json", newer);
    folder.keep(gridAfter(1));
    CHECK_THAT(onlyNoticeOf(folder), says("A newer Gemline wrote this"));
    CHECK(bytesOf(scratch / "grid.json") == newer);
    CHECK(movesKeptIn(scratch) == 1);
}

TEST_CASE("A folder that cannot be written gives one notice") {
    const Scratch scratch;
    DataFolder folder(GENERATE(true, false) ? scratch.write("file", "") / "data" : "");
    CHECK(folder.settings() == Settings{});
    for (int moves = 1; moves < 4; ++moves) folder.keep(gridAfter(moves));
    folder.keep(Settings{});
    CHECK_THAT(onlyNoticeOf(folder), says("not being saved"));
}

TEST_CASE("Settings are kept and the leavings of a crash are swept") {
    const Scratch scratch;
    scratch.write("1f.gemline-part", "half");
    const Settings settings{10, true, Pace::Fast, true, true, {700, 900}};
    DataFolder(scratch.path()).keep(settings);
    CHECK(DataFolder(scratch.path()).settings() == settings);
    CHECK_FALSE(std::filesystem::exists(scratch / "1f.gemline-part"));
}

} // namespace gemline::test
