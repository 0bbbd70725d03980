#include "core/save/format/RecordsSave.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"
#include "support/Levels.hpp"
#include "support/MemoryStorage.hpp"
#include "support/Profiles.hpp"

namespace gemline::test {
namespace {

namespace fs = std::filesystem;

constexpr int gamesADay = 5;

/// The first of each day's is its Daily.
Records gamesOver(int days) {
    Records records;
    for (int game = 0; game < gamesADay * days; ++game) {
        const Date day = Date{2020'01'01}.plusDays(game / gamesADay);
        const Variant daily{.mode = Mode::Daily, .day = static_cast<Seed>(day.number)};
        records.scores.push_back({.id = static_cast<GameId>(game),
                                  .variant = game % gamesADay == 0 ? daily : Variant{},
                                  .score = game,
                                  .moves = 30,
                                  .date = day,
                                  .par = 1000});
    }
    return records;
}

} // namespace

TEST_CASE("A win is kept though records.json cannot be written and the next game overwrites it") {
    const Scratch scratch;
    const auto file = scratch.write("records.json", toDocument(Records{}));
    fs::permissions(file, fs::perms::owner_read);
    profileIn(scratch).save(wonLevel(1));
    profileIn(scratch).save(playedOn(newLevel(2), 1));
    CHECK(profileIn(scratch).standing().journey().next() == 2);

    fs::permissions(file, fs::perms::owner_all);
    CHECK(profileIn(scratch).standing().journey().next() == 2);
    CHECK(parseRecords(bytesOf(file), "").scores.size() == 1);
}

TEST_CASE("Records that cannot be written anywhere are written at the next chance") {
    MemoryStorage::Disk disk;
    Profile profile = profileOn(disk);
    disk.refuse("records");
    profile.save(wonLevel(1));
    profile.save(playedOn(newLevel(2), 1));
    CHECK_THAT(noticesOf(profile), says("not being saved"));
    CHECK(profile.standing().journey().next() == 2);
    disk.refuse({});
    profile.refresh();
    CHECK(profileOn(disk).standing().journey().next() == 2);
}

TEST_CASE("A finished game that the records lack is entered before it can be overwritten") {
    const Scratch scratch;
    const auto file = scratch.write("grid.json", toSavedGame(wonLevel(1)));
    fs::last_write_time(file, fs::file_time_type::clock::now() - std::chrono::days(400));
    profileIn(scratch).save(playedOn(newLevel(2), 1));
    const Records records = profileIn(scratch).records();
    REQUIRE(records.scores.size() == 1);
    CHECK(records.scores[0].stars > 0);
    CHECK_FALSE(records.scores[0].assisted);
    CHECK(records.scores[0].date < today().plusDays(-398));
}

TEST_CASE("Any file of the records is restored from its last good copy") {
    const Scratch scratch;
    scratch.write("records.json", toDocument(gamesOver(100)));
    profileIn(scratch).save(wonLevel(1));
    profileIn(scratch).save(playedOn(newLevel(2), 1));
    const Records whole = profileIn(scratch).records();
    const std::string name = GENERATE("records.json", "records-1001.json");
    const std::string text = bytesOf(scratch / name);
    SECTION("cut in half") {
        scratch.write(name, text.substr(0, text.size() / 2));
    }
    SECTION("emptied") {
        scratch.write(name, "");
    }
    SECTION("zeroed") {
        scratch.write(name, std::string(text.size(), '\0'));
    }
    SECTION("gone") {
        fs::remove(scratch / name);
    }
    Profile profile = profileIn(scratch);
    CHECK(profile.records() == whole);
    CHECK_THAT(noticesOf(profile), says(name + " is restored from its last good copy"));
    CHECK(bytesOf(scratch / name) == text);
}

TEST_CASE("The records of 1.1.0 get a copy when they are first read") {
    const Scratch scratch;
    scratch.write("records.json", bytesOf(fixture("v2/records.json")));
    const Records whole = profileIn(scratch).records();
    scratch.write("records.json", "{");
    CHECK(profileIn(scratch).records() == whole);
    CHECK(whole.scores.size() == 3);
}

TEST_CASE("Records go on past 16 MiB", "[slow]") {
    const Scratch scratch;
    Records full = gamesOver(300);
    const std::string padding(12'000, 'x');
    for (ScoreRecord& score : full.scores) score.unknownFields = R"({"note":")" + padding + "\"}";
    REQUIRE(fs::file_size(scratch.write("records.json", toDocument(full))) > 16U << 20U);
    const GridSession won = wonLevel(1);
    profileIn(scratch).save(won);
    CHECK(parseRecords(bytesOf(scratch / "records.json"), "").holdsGame(won.id));
    enter(full, won, today());
    CHECK((profileIn(scratch).records() == full));
}

TEST_CASE("Ending a game moves no more bytes after years than after weeks") {
    const auto bytesToEndAGameAfter = [](int days) {
        MemoryStorage::Disk disk;
        MemoryStorage(disk).write("records.json", toDocument(gamesOver(days)));
        Profile profile = profileOn(disk);
        disk.takeBytesMoved();
        profile.save(retiredAfter(newSession(GridSetup{.seed = 1}), 1));
        const std::size_t bytes = disk.takeBytesMoved();
        CHECK(std::ssize(profileOn(disk).records().scores) == gamesADay * days + 1);
        CHECK(profile.standing().daily().longestStreak() == days);
        return bytes;
    };
    CHECK(bytesToEndAGameAfter(730) <= bytesToEndAGameAfter(30));
}

TEST_CASE("What is learnt of an entry after it has been archived is kept") {
    MemoryStorage::Disk disk;
    Records old = gamesOver(100);
    old.scores[0].par = 0;
    MemoryStorage(disk).write("records.json", toDocument(old));
    old.scores[0].par = 10;
    profileOn(disk).record({.scores = {old.scores[0]}});
    CHECK((profileOn(disk).records() == old));
}

TEST_CASE("A Daily of 1.0.0 gets its par and keeps it", "[slow]") {
    const Scratch scratch;
    scratch.write("records.json", bytesOf(fixture("v1/folder/records.json")));
    CHECK(profileIn(scratch).update());
    Profile later = profileIn(scratch);
    CHECK(later.standing().daily().attemptOn({2026'12'24})->par == 4990);
    CHECK_FALSE(later.update());
}

TEST_CASE("A records.json that reads but has lost entries does not cost their copy") {
    const Scratch scratch;
    profileIn(scratch).record(gamesOver(2));
    scratch.write("records.json", toDocument(Records{.duels = {{99}}}));
    Profile profile = profileIn(scratch);
    CHECK_THAT(noticesOf(profile), says("restored"));
    const Records stored = parseRecords(bytesOf(scratch / "records.json"), "");
    CHECK((stored.scores.size() == 10 && stored.duels.size() == 1));
}

TEST_CASE("Damaged records are read from their copy where nothing can be written") {
    MemoryStorage::Disk disk;
    profileOn(disk).record(gamesOver(2));
    MemoryStorage(disk).write("records.json", "{");
    disk.refuse("");
    CHECK(profileOn(disk).records() == gamesOver(2));
}

TEST_CASE("Entries that come back to records.json are not archived again") {
    MemoryStorage::Disk disk;
    MemoryStorage storage(disk);
    for (int round = 0; round < 3; ++round) {
        storage.write("records.json", toDocument(gamesOver(100)));
        CHECK(profileOn(disk).records().scores.size() == 500);
    }
    CHECK(storage.list("").size() == 2);
}

TEST_CASE("A game and a setting that could not be written get a last try on leaving") {
    MemoryStorage::Disk disk;
    {
        Profile profile = profileOn(disk);
        disk.refuse("");
        profile.save(playedOn(newLevel(2), 1));
        profile.changeSettings([](Settings& settings) { settings.muted = true; });
        disk.refuse({});
    }
    CHECK(profileOn(disk).unfinished(GameKind::Grid).size() == 1);
    CHECK(profileOn(disk).settings().muted);
}

} // namespace gemline::test
