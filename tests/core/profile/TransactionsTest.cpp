#include "support/Catch.hpp"
#include "support/Games.hpp"
#include "support/Levels.hpp"
#include "support/MemoryStorage.hpp"
#include "support/Profiles.hpp"

#include <system_error>

namespace gemline::test {
namespace {

std::error_code overQuota() {
    return std::make_error_code(std::errc::no_space_on_device);
}

GridSession begunIn(Mode mode, int moves) {
    return playedOn(newSession(GridSetup{.mode = mode, .seed = 1}), moves);
}

Records duelsNumbered(GameId first, GameId last) {
    Records records;
    for (GameId id = first; id <= last; ++id) records.duels.push_back({.id = id});
    return records;
}

std::vector<Notice::Kind> noticeKindsOf(Profile& profile) {
    std::vector<Notice::Kind> kinds;
    for (const Notice& notice : profile.takeNotices()) kinds.push_back(notice.kind);
    return kinds;
}

} // namespace

TEST_CASE("A save is done only when its own transaction is") {
    MemoryStorage::Disk disk;
    Profile profile = profileOn(disk, Syncing::InTransactions);
    const Profile::Ticket ticket = profile.save(begunIn(Mode::Zen, 2));
    profile.close();
    CHECK_FALSE(profile.isLoaded());
    REQUIRE(disk.beginTransaction());
    disk.endTransaction();
    CHECK(profile.update());
    CHECK(profile.isLoaded());

    REQUIRE(disk.beginTransaction());
    profile.update();
    CHECK_FALSE(profile.isDone(ticket));
    disk.endTransaction();
    profile.update();
    CHECK(profile.isDone(ticket));
    CHECK_FALSE(disk.beginTransaction());
    CHECK(profileOn(disk).resume(GameKind::Grid, "zen"));
}

TEST_CASE("A storage with no transactions of its own does them at once") {
    const Scratch folder;
    Profile(std::make_unique<FolderStorage>(folder.path()), Syncing::InTransactions)
        .save(wonLevel(1));
    CHECK(profileIn(folder).standing().journey().next() == 2);
}

TEST_CASE("A transaction may outlast its profile") {
    MemoryStorage::Disk disk;
    profileOn(disk, Syncing::InTransactions).save(wonLevel(1));
    REQUIRE(disk.beginTransaction());
    disk.endTransaction(overQuota());
    CHECK_FALSE(disk.beginTransaction());
}

TEST_CASE("Nothing that was rolled back is lost") {
    MemoryStorage::Disk disk;
    profileOn(disk).save(begunIn(Mode::Zen, 1));
    Profile profile = profileOn(disk, Syncing::InTransactions);
    for (const GridSession& game :
         {wonLevel(1), begunIn(Mode::Zen, 3), begunIn(Mode::Classic, 2)}) {
        const Profile::Ticket ticket = profile.save(game);
        profile.changeSettings([](Settings& settings) { settings.volume -= 10; });
        settle(profile, disk, overQuota());
        CHECK(profile.isDone(ticket));
    }
    const auto check = [](const Profile& any) {
        CHECK(any.standing().journey().next() == 2);
        CHECK(any.settings().volume == 40);
        REQUIRE(any.unfinished(GameKind::Grid).size() == 2);
        CHECK(any.unfinished(GameKind::Grid, "zen")->summary.played == 3);
    };
    check(profile);
    CHECK(noticeKindsOf(profile) == std::vector{Notice::Kind::DiskFull});
    CHECK(profileOn(disk).records() == Records{});

    profile.refresh();
    settle(profile, disk);
    check(profile);
    check(profileOn(disk));
    CHECK(noticeKindsOf(profile) == std::vector{Notice::Kind::GameSetAside});
    CHECK(profile.gamesSetAside()().size() == 1);
}

TEST_CASE("Records whose archive was rolled back are archived again") {
    MemoryStorage::Disk disk;
    Profile profile = profileOn(disk, Syncing::InTransactions);
    profile.record(duelsNumbered(1, 250));
    settle(profile, disk);
    profile.record(duelsNumbered(251, 251));
    settle(profile, disk, overQuota());
    REQUIRE_FALSE(MemoryStorage(disk).read("records-1001.json"));
    profile.record(duelsNumbered(252, 252));
    settle(profile, disk);
    CHECK(MemoryStorage(disk).read("records-1001.json"));
    CHECK(profileOn(disk).records() == duelsNumbered(1, 252));
}

TEST_CASE("Each spell of rollbacks gets one notice") {
    MemoryStorage::Disk disk;
    Profile profile = profileOn(disk, Syncing::InTransactions);
    const auto refused = std::make_error_code(std::errc::operation_not_permitted);
    GameId id = 0;
    for (const auto error : {refused, refused, {}, overQuota(), overQuota()}) {
        ++id;
        profile.record(duelsNumbered(id, id));
        settle(profile, disk, error);
    }
    CHECK(noticeKindsOf(profile) ==
          std::vector{Notice::Kind::StorageRefused, Notice::Kind::DiskFull});
}

TEST_CASE("A retry does not write again the games that ended while writes were failing") {
    MemoryStorage::Disk disk;
    Profile profile = profileOn(disk, Syncing::InTransactions);
    const auto bytesOfAnotherGame = [&] {
        profile.save(retiredAfter(begunIn(Mode::Zen, 0), 400));
        settle(profile, disk, overQuota());
        return disk.takeBytesMoved();
    };
    const std::size_t first = bytesOfAnotherGame();
    for (int games = 2; games < 20; ++games) bytesOfAnotherGame();
    CHECK(bytesOfAnotherGame() < 8 * first);
    profile.refresh();
    settle(profile, disk);
    CHECK(profileOn(disk).records().scores.size() == 20);
}

TEST_CASE("Two tabs lose nothing though one of them is rolled back") {
    MemoryStorage::Disk disk;
    Profile one = profileOn(disk, Syncing::InTransactions);
    Profile other = profileOn(disk, Syncing::InTransactions);
    settle(one, disk);
    one.save(wonLevel(1));
    one.save(begunIn(Mode::Zen, 3));
    settle(one, disk, overQuota());
    other.save(wonLevel(2));
    other.save(begunIn(Mode::Classic, 2));
    settle(other, disk);
    for (Profile* tab : {&one, &other}) {
        tab->refresh();
        settle(*tab, disk);
        CHECK(tab->standing().journey().levelsWon() == 2);
        CHECK(tab->unfinished(GameKind::Grid).size() == 2);
    }
}

TEST_CASE("The games set aside can be listed after the profile has gone") {
    MemoryStorage::Disk disk;
    for (const int moves : {1, 2, 3}) profileOn(disk).save(begunIn(Mode::Zen, moves));
    const auto list = profileOn(disk).gamesSetAside();
    REQUIRE(list().size() == 2);
    CHECK(list().front().label.played == 2);
}

} // namespace gemline::test
