#include "core/save/format/RecordsSave.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"
#include "support/Profiles.hpp"
#include "support/Scratch.hpp"

#include <future>

namespace gemline::test {
namespace {

GridSession gridAfter(int moves, Mode mode = Mode::Classic) {
    return playedOn(newSession(GridSetup{.mode = mode, .seed = 1}), moves);
}

std::size_t movesKeptIn(const Scratch& scratch) {
    return std::get<GridSession>(present(profileIn(scratch).resume(GameKind::Grid)))
        .history.played();
}

std::vector<std::size_t> movesSetAside(const Profile& profile) {
    std::vector<std::size_t> moves;
    for (const auto& entry :
         std::filesystem::directory_iterator(profile.location() / "set-aside")) {
        moves.push_back(
            std::get<GridSession>(parseSavedGame(bytesOf(entry.path()), "")).history.played());
    }
    std::ranges::sort(moves);
    return moves;
}

std::string onlyNoticeOf(Profile& profile) {
    const std::vector<Notice> notices = profile.takeNotices();
    REQUIRE(notices.size() == 1);
    return notices.front().detail;
}

} // namespace

TEST_CASE("Each game has its own file and only an unfinished one is offered") {
    const Scratch scratch;
    Profile profile = profileIn(scratch);
    profile.save(gridAfter(2));
    profile.save(playedOn(newSession(against(Opponent::Easy))));
    CHECK(movesKeptIn(scratch) == 2);
    CHECK(std::filesystem::exists(scratch / "row.json"));
    CHECK_FALSE(profile.resume(GameKind::Row));
    CHECK(profile.records().duels.size() == 1);
    CHECK(profile.takeNotices().empty());
}

TEST_CASE("A new game sets an unfinished one aside and says so") {
    const Scratch scratch;
    Profile profile = profileIn(scratch);
    for (const int moves : {5, 0, 7, 1}) profile.save(gridAfter(moves));
    CHECK(movesKeptIn(scratch) == 1);
    CHECK(movesSetAside(profile) == std::vector<std::size_t>{5, 7});
    CHECK_THAT(profile.takeNotices().at(0).detail, says("set aside"));
}

TEST_CASE("Each mode keeps its own unfinished game however often they take turns") {
    const Scratch scratch;
    Profile profile = profileIn(scratch);
    profile.save(gridAfter(5));
    profile.save(gridAfter(20, Mode::Zen));
    for (int round = 0; round < 10; ++round) {
        auto game = present(profile.resume(GameKind::Grid, round % 2 == 0 ? "classic" : "zen"));
        profile.begin(game);
        profile.save(playedOn(std::get<GridSession>(game), 1));
    }
    const auto games = profile.unfinished(GameKind::Grid);
    REQUIRE(games.size() == 2);
    CHECK(games[0].summary.played == 25);
    CHECK(games[1].summary.played == 10);
    CHECK_FALSE(std::filesystem::exists(profile.location() / "set-aside"));
    CHECK(profile.takeNotices().empty());

    profile.save(retiredAfter(gridAfter(1, Mode::Timed), 0));
    CHECK(profile.unfinished(GameKind::Grid).size() == 2);
    CHECK_FALSE(profile.resume(GameKind::Grid, "timed"));
}

TEST_CASE("Each rule set keeps its own unfinished game") {
    const Scratch scratch;
    Profile profile = profileIn(scratch);
    for (const RuleSet rules : allOf<RuleSet>())
        profile.save(playedOn(newSession(RowSetup{rules}), 2));
    CHECK(profile.unfinished(GameKind::Row).size() == 3);
}

TEST_CASE("Resuming a set-aside game leaves no older copy of it") {
    const Scratch scratch;
    Profile profile = profileIn(scratch);
    const GridSession first = gridAfter(5);
    profile.save(first);
    profile.save(gridAfter(2));
    profile.save(playedOn(first, 1));
    CHECK(movesKeptIn(scratch) == 6);
    CHECK(movesSetAside(profile) == std::vector<std::size_t>{2});
}

TEST_CASE("A copy that will not release the lock delays nothing and loses nothing") {
    const Scratch scratch;
    Profile profile(std::make_unique<FolderStorage>(scratch.path(), std::chrono::milliseconds(5)));
    const GridSession game = gridAfter(3);
    {
        const platform::FileLock stopped(scratch / "lock");
        REQUIRE(stopped.tryToTake());
        profile.save(retiredAfter(gridAfter(1), 0));
        profile.save(game);
        profile.save(playedOn(game, 1));
        CHECK_THAT(onlyNoticeOf(profile), says("not responding"));
        CHECK(movesSetAside(profile) == std::vector<std::size_t>{4});
        CHECK(profile.records().scores.size() == 1);
    }
    profile.save(retiredAfter(playedOn(game, 1), 1));
    CHECK(movesSetAside(profile).empty());
    CHECK(parseRecords(bytesOf(scratch / "records.json"), "").scores.size() == 2);
}

TEST_CASE("Records that an older release wrote beside a newer file are merged in") {
    const Scratch scratch;
    Profile profile = profileIn(scratch);
    profile.save(retiredAfter(gridAfter(1), 0));
    scratch.write("records-2.json", bytesOf(fixture("v1/records.json")));
    profile.refresh();
    CHECK(profile.records().scores.size() == 2);
    profile.save(retiredAfter(gridAfter(2), 0));
    CHECK(profile.records().scores.size() == 3);
    CHECK(profileIn(scratch).records().scores.size() == 3);
    CHECK(bytesOf(scratch / "records-2.json") == bytesOf(fixture("v1/records.json")));
}

TEST_CASE("Settings may lack a field and keep one that is unknown") {
    const Scratch scratch;
    scratch.write("settings.json", R"({"format": "gemline-settings", "version": 1, "hue": 7})");
    Profile profile = profileIn(scratch);
    profile.changeSettings([](Settings& settings) { settings.muted = true; });
    CHECK(profile.settings().volume == Settings{}.volume);
    CHECK_THAT(bytesOf(scratch / "settings.json"), says("\"hue\": 7"));
}

TEST_CASE("A save whose moves do not lead to its board is found out when it is resumed") {
    const Scratch scratch;
    scratch.write("grid.json", edited(toSavedGame(gridAfter(3)), "\"played\": 3", "\"played\": 2"));
    Profile profile = profileIn(scratch);
    CHECK_FALSE(profile.resume(GameKind::Grid));
    CHECK_THAT(onlyNoticeOf(profile), says("kept as grid.damaged.json"));
}

TEST_CASE("Playing on or branching sets nothing aside but opening an older save does") {
    const Scratch scratch;
    Profile profile = profileIn(scratch);
    const GridSession early = gridAfter(2);
    profile.save(playedOn(early, 3));
    profile.save(playedOn(early, 4, 2));
    CHECK(profile.takeNotices().empty());
    Session reopened = early;
    profile.begin(reopened);
    profile.save(reopened);
    CHECK(movesSetAside(profile) == std::vector<std::size_t>{6});
}

TEST_CASE("A game resumed after an undo is not set aside by its own next move") {
    const Scratch scratch;
    GridSession game = gridAfter(5);
    game.history.goTo(1);
    profileIn(scratch).save(game);
    Profile later = profileIn(scratch);
    later.save(playedOn(game, 2, 2));
    CHECK(later.takeNotices().empty());
}

TEST_CASE("A series is set aside even before its next game's first move") {
    const Scratch scratch;
    Profile profile = profileIn(scratch);
    profile.save(rematch(playedOn(newSession(RowSetup{}))));
    profile.save(newSession(RowSetup{}));
    CHECK_THAT(onlyNoticeOf(profile), says("set aside"));
}

TEST_CASE("Each spell of failing writes is reported and spares the other files") {
    const Scratch scratch;
    Profile profile = profileIn(scratch);
    GridSession game = gridAfter(1);
    game.retire();
    std::filesystem::permissions(scratch.write("records.json", toDocument(Records{})),
                                 std::filesystem::perms::owner_read);
    profile.save(game);
    CHECK_THAT(onlyNoticeOf(profile), says("records.json"));
    std::filesystem::permissions(scratch / "grid.json", std::filesystem::perms::owner_read);
    profile.save(gridAfter(2));
    profile.save(gridAfter(3));
    CHECK_THAT(onlyNoticeOf(profile), says("grid.json"));
}

TEST_CASE("What cannot be read is not taken for damaged") {
    const Scratch scratch;
    std::filesystem::create_directory(scratch / "grid.json");
    Profile profile = profileIn(scratch);
    profile.save(gridAfter(1));
    CHECK_THAT(onlyNoticeOf(profile), says("left as it is"));
    CHECK(movesKeptIn(scratch) == 1);
}

TEST_CASE("Two copies that take turns lose neither game") {
    const Scratch scratch;
    std::array profiles{profileIn(scratch), profileIn(scratch)};
    std::array games{gridAfter(10), gridAfter(20)};
    for (std::size_t turn = 0; turn < 8; ++turn) {
        games.at(turn % 2) = playedOn(games.at(turn % 2), 1);
        profiles.at(turn % 2).save(games.at(turn % 2));
    }
    CHECK(movesKeptIn(scratch) == 24);
    CHECK(movesSetAside(profiles[0]) == std::vector<std::size_t>{14});
}

TEST_CASE("Two copies lose none of each other's scores") {
    const Scratch scratch;
    const auto finishGames = [&] {
        Profile profile = profileIn(scratch);
        for (int round = 0; round < 25; ++round) {
            GridSession game = gridAfter(1);
            game.retire();
            profile.save(game);
        }
    };
    auto second = std::async(std::launch::async, finishGames);
    finishGames();
    second.get();
    CHECK(profileIn(scratch).records().scores.size() == 50);
}

TEST_CASE("A damaged file is reported and kept") {
    const Scratch scratch;
    scratch.write("grid.damaged.json", "earlier");
    scratch.write("grid.json", "{\"format\":");
    Profile profile = profileIn(scratch);
    CHECK_FALSE(profile.resume(GameKind::Grid));
    profile.save(gridAfter(1));
    CHECK_THAT(onlyNoticeOf(profile), says("kept as grid.damaged-2.json"));
    CHECK(bytesOf(scratch / "grid.damaged.json") == "earlier");
    CHECK(bytesOf(scratch / "grid.damaged-2.json") == "{\"format\":");
    CHECK(movesKeptIn(scratch) == 1);
}

TEST_CASE("A newer release's files are reported and left in place") {
    const Scratch scratch;
    Profile profile = profileIn(scratch);
    const std::string newer = edited(toSavedGame(gridAfter(9)), "\"version\": 4", "\"version\": 5");
    scratch.write("grid.json", newer);
    profile.save(gridAfter(1));
    CHECK_THAT(onlyNoticeOf(profile), says("A newer Gemline wrote this"));
    CHECK(bytesOf(scratch / "grid.json") == newer);
    CHECK(movesKeptIn(scratch) == 1);
}

TEST_CASE("A folder that cannot be written gives one notice") {
    const Scratch scratch;
    Profile profile(std::make_unique<FolderStorage>(
        GENERATE(true, false) ? scratch.write("file", "") / "data" : ""));
    CHECK(profile.settings() == Settings{});
    for (int moves = 1; moves < 4; ++moves) profile.save(gridAfter(moves));
    profile.changeSettings([](Settings& settings) { settings.muted = true; });
    CHECK_THAT(onlyNoticeOf(profile), says("not being saved"));
}

TEST_CASE("Settings are kept and the leavings of a crash are swept") {
    const Scratch scratch;
    scratch.write("1f.gemline-part", "half");
    const Settings settings{10, true, Pace::Fast, true, true, {700, 900}};
    profileIn(scratch).changeSettings([&](Settings& stored) { stored = settings; });
    CHECK(profileIn(scratch).settings() == settings);
    CHECK_FALSE(std::filesystem::exists(scratch / "1f.gemline-part"));
}

TEST_CASE("Any failure while reading becomes a notice") {
    const Scratch scratch;
    Documents documents(std::make_unique<FolderStorage>(scratch.path()));
    CHECK_FALSE(documents.tryReading([] { throw std::length_error("Too much"); }));
    CHECK_THAT(documents.takeNotices().at(0).detail, says("Too much"));
}

} // namespace gemline::test
