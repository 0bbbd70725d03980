#include "support/Catch.hpp"
#include "support/Games.hpp"
#include "support/Levels.hpp"
#include "support/MemoryStorage.hpp"
#include "support/Profiles.hpp"

namespace gemline::test {

TEST_CASE("A profile answers from memory while the disk stalls and then writes it all") {
    MemoryStorage::Disk disk;
    Profile profile = profileOn(disk, Syncing::InBackground);
    profile.flush();
    disk.stall(true);
    profile.save(wonLevel(1));
    GridSession game = newSession(GridSetup{.seed = 1});
    Profile::Ticket last{};
    for (int move = 0; move < 9; ++move) last = profile.save(game = playedOn(game, 1));
    profile.changeSettings([](Settings& settings) { settings.volume = 10; });
    profile.update();
    CHECK_FALSE(profile.isDone(last));
    const auto check = [](const Profile& any) {
        CHECK(any.standing().journey().next() == 2);
        CHECK(any.unfinished(GameKind::Grid).at(0).summary.played == 9);
        CHECK(any.settings().volume == 10);
    };
    check(profile);

    disk.stall(false);
    profile.flush();
    CHECK(profile.isDone(last));
    check(profile);
    check(profileOn(disk));
}

TEST_CASE("A profile takes in what another copy stores and loses nothing of its own") {
    MemoryStorage::Disk disk;
    Profile profile = profileOn(disk, Syncing::InBackground);
    profile.flush();
    {
        Profile other = profileOn(disk);
        other.save(wonLevel(1));
        other.save(playedOn(newSession(GridSetup{.mode = Mode::Zen}), 4));
        other.changeSettings([](Settings& settings) { settings.volume = 10; });
    }
    disk.stall(true);
    profile.refresh();
    profile.save(playedOn(newSession(GridSetup{.seed = 1}), 2));
    profile.changeSettings([](Settings& settings) { settings.muted = true; });
    disk.stall(false);
    profile.flush();
    const auto check = [](const Profile& any) {
        CHECK(any.standing().journey().next() == 2);
        CHECK(any.settings() == Settings{.volume = 10, .muted = true});
        REQUIRE(any.unfinished(GameKind::Grid).size() == 2);
        CHECK(any.unfinished(GameKind::Grid)[0].summary.mode == "classic");
    };
    check(profile);
    check(profileOn(disk));
}

TEST_CASE("A profile that has not changed is not read again") {
    MemoryStorage::Disk disk;
    Profile profile = profileOn(disk);
    profile.save(wonLevel(1));
    disk.takeBytesMoved();
    profile.refresh();
    CHECK(disk.takeBytesMoved() == 0);
}

TEST_CASE("A damaged game is found though it has moved to its mode's own slot") {
    MemoryStorage::Disk disk;
    const GridSession zen = playedOn(newSession(GridSetup{.mode = Mode::Zen, .seed = 1}), 3);
    MemoryStorage(disk).write("grid.json",
                              edited(toSavedGame(zen), "\"played\": 3", "\"played\": 2"));
    Profile profile = profileOn(disk);
    profile.save(playedOn(newSession(GridSetup{.seed = 1}), 1));
    CHECK_FALSE(profile.resume(GameKind::Grid, "zen"));
    CHECK_THAT(noticesOf(profile), says("kept as grid-zen.damaged.json"));
    CHECK(profileOn(disk).resume(GameKind::Grid, "classic"));
}

TEST_CASE("A player of 1.0.0 who had turned the sound down to nothing gets no music") {
    const auto musicWith = [](const std::string& fields) {
        return parseSettings(R"({"format": "gemline-settings", "version": 1, )" + fields + '}', "")
            .musicVolume;
    };
    CHECK(musicWith(R"("volume": 0)") == 0);
    CHECK(musicWith(R"("volume": 10)") == Settings{}.musicVolume);
    CHECK(musicWith(R"("volume": 0, "musicVolume": 30)") == 30);
}

} // namespace gemline::test
