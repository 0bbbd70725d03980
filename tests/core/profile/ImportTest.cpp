#include "core/profile/ProfileImport.hpp"
#include "core/save/GameFiles.hpp"
#include "core/save/format/RecordsSave.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"
#include "support/MemoryStorage.hpp"
#include "support/Profiles.hpp"
#include "support/Scratch.hpp"

namespace gemline::test {
namespace {

constexpr Date sharedDay{2026'12'24};

GridSession newZen() {
    return newSession(GridSetup{.mode = Mode::Zen, .seed = 1});
}

ScoreRecord tryAtSharedDay(GameId id, std::int64_t score) {
    return {.id = id,
            .variant = {.mode = Mode::Daily, .day = sharedDay.number},
            .score = score,
            .date = sharedDay,
            .par = 1000};
}

ProfileCopy profileFixture() {
    return parseProfile(bytesOf(fixture("v1/profile.json")), "profile.json");
}

std::vector<ProfileEdits::Arrival> arrivalsOf(const Session& game, const ProfileCopy& own) {
    std::vector<ProfileEdits::Arrival> arrivals;
    for (const auto& added : importOf({.games = {game}}, own).edits.games)
        arrivals.push_back(added.arrival);
    return arrivals;
}

} // namespace

TEST_CASE("A version 1 profile opens whole") {
    const ProfileCopy profile = profileFixture();
    CHECK(profile.records.results() == 4);
    CHECK(profile.settings == parseSettings(bytesOf(fixture("v1/settings.json")), ""));
    CHECK(profile.games.size() == 3);
    CHECK(profile.setAside.size() == 1);
    CHECK(importOf(parseProfile(toDocument(profile), ""), profile).isEmpty());
}

TEST_CASE("A file that is no sound profile is refused with its cause") {
    const std::string sound = bytesOf(fixture("v1/profile.json"));
    const auto refuses = [](const std::string& text, const std::string& cause) {
        CHECK_THROWS_WITH(parseProfile(text, ""), says(cause));
    };
    CHECK(isProfileFile(sound.substr(0, 40)));
    refuses(sound.substr(0, 400), "cut short");
    refuses(edited(sound, "\n \"version\": 1", "\n \"version\": 2"), "A newer Gemline");
    refuses(edited(sound, "\"version\": 3", "\"version\": 99"), "In game 1: A newer Gemline");
    refuses(edited(sound, R"("generator": ")", R"("generator": "1", "was": ")"), "In game 1: ");
    refuses(edited(sound, "\"setAside\"", "\"other\""), "\"setAside\" is missing");
    refuses(toDocument(Records{}), "records, not a profile");
    refuses(toDocument(Settings{}), "settings, not a profile");
    refuses("2 3\nyrb\nbry\n", "not a profile");
    refuses("", "empty");

    const RowSession namesake =
        newSession(RowSetup{.players = {{Player{"gemline-profile", {}}, Player{}}}});
    refuses(toSavedGame(namesake), "a saved game");
    CHECK_THROWS_WITH(openGameIn(sound, "any.txt", {}), says("This is a profile"));
}

TEST_CASE("A profile is imported whole however it syncs") {
    const Syncing syncing =
        GENERATE(Syncing::AtOnce, Syncing::InBackground, Syncing::InTransactions);
    MemoryStorage::Disk disk;
    Profile profile = profileOn(disk, syncing);
    settle(profile, disk);
    const ProfileCopy incoming = profileFixture();
    profile.import(importOf(incoming, profile.copy()()));
    settle(profile, disk, std::make_error_code(std::errc::no_space_on_device));
    profile.refresh();
    settle(profile, disk);

    CHECK(profile.isAllWritten());
    CHECK(importOf(incoming, profile.copy()()).isEmpty());
    const ProfileCopy stored = profileOn(disk).copy()();
    CHECK(stored.records == incoming.records);
    CHECK(std::ranges::equal(stored.games, incoming.games, {}, idOf, idOf));
    CHECK(std::ranges::equal(stored.setAside, incoming.setAside, {}, idOf, idOf));
}

TEST_CASE("Every imported game waits for a disk that is failing") {
    MemoryStorage::Disk disk;
    Profile profile = profileOn(disk);
    disk.refuse("");
    profile.import(importOf(profileFixture(), {}));
    CHECK_FALSE(profile.isAllWritten());
    disk.refuse(std::nullopt);
    profile.close();
    CHECK(importOf(profileFixture(), profileOn(disk).copy()()).isEmpty());
}

TEST_CASE("An imported game is skipped or takes its mode or is set aside") {
    using enum ProfileEdits::Arrival;
    const GridSession ours = playedOn(newZen(), 3);
    const GridSession further = playedOn(ours, 2);
    const GridSession another = playedOn(newZen(), 1);
    CHECK(arrivalsOf(ours, {}) == std::vector{Imported});
    CHECK(arrivalsOf(further, {.games = {ours}}) == std::vector{Imported});
    CHECK(arrivalsOf(ours, {.games = {newZen()}}) == std::vector{Imported});
    CHECK(arrivalsOf(another, {.games = {ours}}) == std::vector{ImportedAside});
    CHECK(arrivalsOf(further, {.games = {playedOn(ours, 2, 7)}}) == std::vector{ImportedAside});
    CHECK(arrivalsOf(ours, {.games = {further}}).empty());
    CHECK(arrivalsOf(ours, {.setAside = {further}}).empty());
    CHECK(arrivalsOf(newZen(), {.games = {ours}}).empty());
    CHECK(arrivalsOf(ours, {.records = {.scores = {{.id = ours.id, .variant = {}, .date = {}}}}})
              .empty());
}

TEST_CASE("A game with every move undone is more than the same game untouched") {
    const GridSession untouched = newZen();
    GridSession undone = playedOn(untouched, 1);
    undone.history.goTo(0);
    CHECK(arrivalsOf(undone, {.games = {untouched}}).size() == 1);
    CHECK(arrivalsOf(untouched, {.games = {untouched}}).empty());
}

TEST_CASE("A game that is still open does not overwrite its imported later state") {
    MemoryStorage::Disk disk;
    Profile profile = profileOn(disk);
    const GridSession open = playedOn(newZen(), 3);
    profile.save(open);
    profile.import(importOf({.games = {playedOn(open, 5)}}, profile.copy()()));
    profile.save(playedOn(open, 1, 7));
    CHECK(profile.gamesSetAside()().at(0).label.played == 8);
}

TEST_CASE("Of two profiles' first tries at a Daily the better medal stands") {
    const Records bronzeThenPractice{.scores = {tryAtSharedDay(1, 400), tryAtSharedDay(2, 1000)}};
    const Records silver{.scores = {tryAtSharedDay(3, 700)}};
    for (const auto& [own, incoming] :
         {std::pair(bronzeThenPractice, silver), std::pair(silver, bronzeThenPractice)}) {
        MemoryStorage::Disk disk;
        profileOn(disk).record(own);
        profileOn(disk).import(importOf({.records = incoming}, {.records = own}));
        CHECK(profileOn(disk).standing().daily().medalOn(sharedDay) == Medal::Silver);
    }
}

TEST_CASE("An import takes the choices that have not been made here and none of the device's") {
    const Settings theirs{.volume = 10,
                          .muted = true,
                          .pace = Pace::Fast,
                          .fullScreen = true,
                          .window = {800, 600},
                          .corner = WindowCorner{1, 2},
                          .maximised = true,
                          .musicInBackground = true,
                          .lowEffects = true,
                          .language = "de",
                          .lessonsSeen = {"swap", "row"}};
    const Settings ours{.volume = 30, .lessonsSeen = {"row", "special"}};
    const ProfileImport added = importOf({.settings = theirs}, {.settings = ours});
    CHECK(present(added.edits.settings).after ==
          Settings{.volume = 30,
                   .pace = Pace::Fast,
                   .language = "de",
                   .lessonsSeen = {"row", "special", "swap"}});
}

TEST_CASE("A damaged game does not stop an export") {
    MemoryStorage::Disk disk;
    const std::string damaged =
        edited(toSavedGame(playedOn(newZen(), 3)), "\"played\": 3", "\"played\": 2");
    profileOn(disk).save(playedOn(newSession(against(Opponent::Easy)), 2));
    for (const char* name : {"grid.json", "set-aside/old.json"})
        MemoryStorage(disk).write(name, damaged);
    const auto copy = profileOn(disk).copy();
    const ProfileCopy exported = parseProfile(toDocument(copy()), "");
    CHECK(exported.games.size() == 1);
    CHECK(exported.setAside.empty());
}

TEST_CASE("Only an export whose progress is all here may be replaced") {
    const Scratch scratch;
    ProfileCopy old;
    old.settings.volume = 10;
    old.games = {playedOn(newZen(), 3)};
    const auto file = scratch.write("old.json", toDocument(old));
    CHECK(isLostByReplacing(file, {}));
    CHECK_FALSE(
        isLostByReplacing(file, {.games = {playedOn(std::get<GridSession>(old.games[0]), 1)}}));
    CHECK_FALSE(isLostByReplacing(scratch / "none.json", {}));
    CHECK_FALSE(isLostByReplacing(scratch.write("empty.json", ""), {}));
    CHECK(isLostByReplacing(scratch.write("notes.txt", "Milk"), old));
    CHECK(isLostByReplacing(scratch.write("cut.json", toDocument(old).substr(0, 99)), old));
}

} // namespace gemline::test
