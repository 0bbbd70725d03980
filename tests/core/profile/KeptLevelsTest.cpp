#include "core/grid/session/Challenge.hpp"
#include "core/levels/LevelIds.hpp"
#include "core/profile/PlayersLevels.hpp"
#include "core/save/GameFiles.hpp"

#include "support/Catch.hpp"
#include "support/KeptLevels.hpp"
#include "support/Profiles.hpp"

namespace gemline::test {
namespace {

using LevelIdList = std::vector<std::string>;

const std::string commentedLevel = "// My idea\n" + std::string(easyLevel);

LevelIdList levelIdsIn(const Profile& profile) {
    LevelIdList ids;
    for (const KeptLevel& kept : profile.levels()) ids.push_back(kept.id);
    return ids;
}

const KeptLevel& keptIn(const Profile& profile, std::string_view id) {
    const KeptLevel* kept = profile.level(id);
    if (kept == nullptr) throw std::out_of_range("No such level");
    return *kept;
}

void setMoveLimit(Profile& profile, std::string_view id, int moves) {
    Level level = keptIn(profile, id).level;
    level.rules.moveLimit = moves;
    profile.changeLevel(id, std::move(level));
}

ProfileImport importOfExport(const Profile& from, const Profile& into) {
    return importOf(parseProfile(toDocument(from.copy()()), "export.json"), into.copy()());
}

} // namespace

TEST_CASE("A level's id is a name that every system takes for a file", "[levels]") {
    CHECK(freeLevelId("My Level", {}) == "My Level");
    CHECK(freeLevelId("Fire // Ice", {}) == "fire-ice");
    CHECK(freeLevelId("../../settings", {}) == "settings");
    CHECK(freeLevelId("ledge", {"Ledge", "ledge-2"}) == "ledge-3");
    CHECK(freeLevelId(std::string(300, 'a'), {}).size() == 64);
    for (const char* unfit : {"", "..", "CON", "com1", "nul.", "?"})
        CHECK(freeLevelId(unfit, {}) == "level");
}

TEST_CASE("Levels are plain files, drafts too, the latest changed first", "[levels]") {
    const Scratch folder;
    Profile profile = profileIn(folder);
    CHECK(profile.addLevel(easyKeptLevel()) == "Easy");
    CHECK(profile.addLevel(easyKeptLevel()) == "Easy-2");
    CHECK(levelIdsIn(profile) == LevelIdList{"Easy-2", "Easy"});
    CHECK(parseLevel(bytesOf(folder / "levels/Easy-2.txt"), {}).card.title == "Easy");

    Level draft = keptIn(profile, "Easy").level;
    draft.rules.goals = {};
    profile.changeLevel("Easy", draft);
    CHECK(levelIdsIn(profile) == LevelIdList{"Easy", "Easy-2"});
    const Profile later = profileIn(folder);
    CHECK(keptIn(later, "Easy").error.empty());
    CHECK(keptIn(later, "Easy").level.rules.goals.empty());
    CHECK(sessionOn(keptIn(later, "Easy-2")).level.name == "Easy-2");
}

TEST_CASE("A text editor can add, break and delete a level", "[levels]") {
    const Scratch folder;
    Profile profile = profileIn(folder);
    std::filesystem::create_directory(folder / "levels");
    folder.write("levels/mine.txt", "name: other\n" + commentedLevel);
    folder.write("levels/.#mine.txt", "An editor's lock");
    folder.write("levels/wide.txt", std::string("m\0o\0", 4));
    profile.refresh();
    CHECK(profile.levels().size() == 2);
    CHECK(keptIn(profile, "mine").level.card.name == "mine");
    CHECK_THAT(keptIn(profile, "wide").error, says("not UTF-8"));

    const std::string broken = edited(commentedLevel, "....", "..q.");
    folder.write("levels/mine.txt", broken);
    profile.refresh();
    CHECK(keptIn(profile, "mine").error.starts_with("mine.txt:4: column 3"));
    profile.changeLevel("mine", easyKeptLevel().level);
    CHECK(profile.addLevel(easyKeptLevel("mine")) == "mine-2");
    CHECK(bytesOf(folder / "levels/mine.txt") == broken);

    std::filesystem::remove(folder / "levels/mine.txt");
    profile.refresh();
    CHECK(profile.level("mine") == nullptr);
    CHECK(noticesOf(profile).empty());
}

TEST_CASE("Comments outlast a win, a copy and a removal that is undone", "[levels]") {
    MemoryStorage::Disk disk;
    MemoryStorage editor(disk);
    editor.write("levels/mine.txt", commentedLevel);
    Profile profile = profileOn(disk);
    profile.changeLevel("mine", keptIn(profile, "mine").level);
    profile.save(winOf(keptIn(profile, "mine")));
    const std::string won = present(editor.read("levels/mine.txt"));
    CHECK(won.starts_with(commentedLevel + "// gemline: won on seed 1, "));

    const KeptLevel removed = keptIn(profile, "mine");
    profile.removeLevel("mine");
    CHECK_FALSE(editor.read("levels/mine.txt"));
    CHECK(profile.addLevel(removed) == "mine");
    CHECK(editor.read("levels/mine.txt") == won);

    CHECK(profile.addLevel(removed) == "mine-2");
    CHECK(editor.read("levels/mine-2.txt") == "title: mine\n" + won);
    KeptLevel renamed = removed;
    renamed.level.card.lesson = "New";
    const std::string id = profile.addLevel(renamed);
    CHECK(keptIn(profileOn(disk), id).level.card.lesson == "New");
}

TEST_CASE("Strokes wait for no disk, and become one write", "[levels]") {
    MemoryStorage::Disk disk;
    Profile profile = profileOn(disk, Syncing::InBackground);
    profile.addLevel(easyKeptLevel());
    profile.flush();
    disk.takeBytesMoved();
    disk.stall(true);
    for (int moves = 10; moves <= 99; ++moves) setMoveLimit(profile, "Easy", moves);
    disk.stall(false);
    profile.flush();
    CHECK(disk.takeBytesMoved() < 8 * present(keptIn(profile, "Easy").text).size());
    CHECK(levelIdsIn(profile) == LevelIdList{"Easy"});
    CHECK(keptIn(profileOn(disk), "Easy").level.rules.moveLimit == 99);
}

TEST_CASE("A stroke that is rolled back stays in memory, and is written later", "[levels]") {
    MemoryStorage::Disk disk;
    Profile profile = profileOn(disk, Syncing::InTransactions);
    settle(profile, disk);
    profile.addLevel(easyKeptLevel());
    settle(profile, disk);
    setMoveLimit(profile, "Easy", 7);
    setMoveLimit(profile, "Easy", 8);
    settle(profile, disk, std::make_error_code(std::errc::no_space_on_device));
    CHECK(keptIn(profile, "Easy").level.rules.moveLimit == 8);
    CHECK(present(profile.rereadLevel("Easy")).rules.moveLimit == 8);
    settle(profile, disk);
    CHECK(levelIdsIn(profile) == LevelIdList{"Easy"});
    CHECK(keptIn(profileOn(disk), "Easy").level.rules.moveLimit == 8);
}

TEST_CASE("An edit outside that the game has not seen yet is never lost", "[levels]") {
    MemoryStorage::Disk disk;
    MemoryStorage editor(disk);
    Profile profile = profileOn(disk);
    profile.addLevel(easyKeptLevel());
    editor.write("levels/Easy.txt", commentedLevel);
    SECTION("to a stroke") {
        setMoveLimit(profile, "Easy", 9);
        CHECK(keptIn(profile, "Easy").level.rules.moveLimit == 9);
        CHECK(keptIn(profile, "Easy-2").text == commentedLevel);
    }
    SECTION("to a stroke, though it does not read") {
        editor.write("levels/Easy.txt", "moves: many");
        setMoveLimit(profile, "Easy", 9);
        CHECK(keptIn(profile, "Easy").text == "moves: many");
        CHECK(keptIn(profile, "Easy-2").level.rules.moveLimit == 9);
    }
    SECTION("to a win") {
        profile.save(winOf(keptIn(profile, "Easy")));
        CHECK(present(keptIn(profile, "Easy").text).starts_with(commentedLevel));
        CHECK(keptIn(profile, "Easy").authorsGame);
    }
    SECTION("to a removal") {
        profile.removeLevel("Easy");
        CHECK(keptIn(profile, "Easy").text == commentedLevel);
    }
}

TEST_CASE("The author's game is the best unassisted win, for as long as it wins", "[levels]") {
    MemoryStorage::Disk disk;
    Profile profile = profileOn(disk);
    profile.addLevel(easyKeptLevel());
    const auto [worse, better] = worseAndBetterWin(keptIn(profile, "Easy"));
    const std::int64_t best = better.position().progress.score;
    GridSession assisted = winOf(keptIn(profile, "Easy"), 100);
    assisted.markAssisted();
    profile.save(assisted);
    CHECK_FALSE(keptIn(profile, "Easy").authorsGame);
    for (const GridSession& win : {worse, better, worse}) profile.save(win);
    CHECK(authorsScore(keptIn(profileOn(disk), "Easy")) == best);

    const Level original = keptIn(profile, "Easy").level;
    profile.changeLevel("Easy", parseLevel(hopelessLevel, {}));
    CHECK_FALSE(keptIn(profile, "Easy").authorsGame);
    CHECK_FALSE(sessionAgainstAuthor(keptIn(profile, "Easy")));
    profile.changeLevel("Easy", original);
    CHECK(authorsScore(keptIn(profile, "Easy")) == best);
}

TEST_CASE("A friend's level is kept once, and its author is there to be beaten", "[levels]") {
    MemoryStorage::Disk disk;
    Profile profile = profileOn(disk);
    KeptLevel sent = easyKeptLevel();
    sent.level.card.author = "A name of more than sixteen letters";
    const auto [worse, better] = worseAndBetterWin(sent);
    sent.authorsGame = authorsGameIn(worse);
    CHECK(keepReceivedLevel(sent, profile) == "Easy");
    CHECK(keptIn(profileOn(disk), "Easy").isFriends);
    profile.save(better);
    CHECK(keptIn(profile, "Easy").authorsGame == sent.authorsGame);

    sent.authorsGame = authorsGameIn(better);
    CHECK(keepReceivedLevel(sent, profile) == "Easy");
    CHECK(keepReceivedLevel(easyKeptLevel("Other"), profile) == "Other");
    const GridSession challenge = present(sessionAgainstAuthor(keptIn(profile, "Easy")));
    CHECK(challenge.history.start() == better.history.start());
    CHECK(std::is_eq(compareResults(*present(challenge.challenge).game, better)));
    CHECK_NOTHROW(parseSavedGame(toSavedGame(challenge), {}));
    CHECK_FALSE(retryOfKeptLevel(challenge, profile));
}

TEST_CASE("A pasted level with no title is kept once, with its comments", "[levels]") {
    MemoryStorage::Disk disk;
    Profile profile = profileOn(disk);
    const KeptLevel pasted = present(openGameIn(commentedLevel, {}, {}).level);
    CHECK(keepReceivedLevel(pasted, profile) == "level");
    CHECK(keepReceivedLevel(pasted, profile) == "level");
    CHECK(keptIn(profile, "level").text == commentedLevel + "// gemline: from a friend\n");
}

TEST_CASE("The best at a level follows its content, and its present stars", "[levels]") {
    KeptLevel kept = easyKeptLevel();
    Records records;
    enter(records, lostLevel());
    CHECK(bestAt(records, parseLevel(hopelessLevel, {})) == LevelBest{});
    const auto [worse, better] = worseAndBetterWin(kept);
    for (const GridSession& win : {better, worse}) enter(records, win);
    const std::int64_t best = better.position().progress.score;
    CHECK(bestAt(records, kept.level) == LevelBest{1, best});
    kept.level.rules.stars = {10, 20};
    CHECK(bestAt(records, kept.level) == LevelBest{3, best});
    ++kept.level.rules.moveLimit;
    CHECK(bestAt(records, kept.level) == LevelBest{});
}

TEST_CASE("Another try reads the level's file again", "[levels]") {
    const Scratch folder;
    Profile profile = profileIn(folder);
    profile.addLevel(easyKeptLevel());
    const GridSession ofKept = sessionOn(keptIn(profile, "Easy"));
    const auto ofFile =
        std::get<GridSession>(openGame(folder.write("Easy.txt", easyLevel), {}).session);
    const auto rewriteBoth = [&](std::string_view moves) {
        for (const char* name : {"Easy.txt", "levels/Easy.txt"})
            folder.write(name, edited(commentedLevel, "moves: 3", moves));
    };
    CHECK_FALSE(retryOfKeptLevel(ofFile, profile));
    CHECK_FALSE(retryOfKeptLevel(newLevel(1), profile));

    rewriteBoth("moves: 4");
    CHECK(anotherLike(anotherLike(ofFile)).position().rules.moveLimit == 4);
    const GridSession again = present(retryOfKeptLevel(ofKept, profile));
    CHECK(again.position().rules.moveLimit == 4);
    CHECK(again.level.name == "Easy");

    rewriteBoth("moves: 0");
    CHECK_THROWS_AS(anotherLike(ofFile), FileError);
    CHECK_THROWS_AS(retryOfKeptLevel(ofKept, profile), FileError);
}

TEST_CASE("Levels travel with the profile, and none is lost or doubled", "[levels]") {
    MemoryStorage::Disk homeDisk;
    MemoryStorage::Disk workDisk;
    MemoryStorage(homeDisk).write("levels/broken.txt", "moves: many");
    MemoryStorage(homeDisk).write("levels/mine.txt", commentedLevel);
    MemoryStorage(homeDisk).write("levels/copy.txt", commentedLevel);
    MemoryStorage(workDisk).write("levels/mine.txt", hopelessLevel);
    Profile home = profileOn(homeDisk);
    Profile work = profileOn(workDisk);
    keepReceivedLevel(wonByAuthor(easyKeptLevel()), home);
    keepReceivedLevel(easyKeptLevel(), work);

    const ProfileImport added = importOfExport(home, work);
    CHECK(added.newLevels == 3);
    work.import(added);
    CHECK(importOfExport(home, work).isEmpty());
    const Profile stored = profileOn(workDisk);
    CHECK(levelIdsIn(stored) == LevelIdList{"Easy", "copy", "mine-2", "broken", "mine"});
    CHECK(keptIn(stored, "mine-2").text == commentedLevel);
    CHECK(keptIn(stored, "Easy").isFriends);
    CHECK(keptIn(stored, "Easy").authorsGame);

    home.import(importOfExport(work, home));
    CHECK(home.levels().size() == 5);
    CHECK(importOfExport(home, work).isEmpty());
    CHECK(importOfExport(work, home).isEmpty());
}

TEST_CASE("An export may be replaced after its level has been edited here", "[levels]") {
    const Scratch folder;
    Profile profile = profileIn(folder);
    profile.addLevel(easyKeptLevel());
    const auto file = folder.write("backup.txt", toDocument(profile.copy()()));
    setMoveLimit(profile, "Easy", 9);
    const auto editTime = keptIn(profile, "Easy").modified;

    last_write_time(file, editTime + std::chrono::hours(1));
    CHECK(isLostByReplacing(file, profile.copy()()));
    last_write_time(file, editTime - std::chrono::hours(1));
    CHECK_FALSE(isLostByReplacing(file, profile.copy()()));
    profile.removeLevel("Easy");
    CHECK(isLostByReplacing(file, profile.copy()()));
}

TEST_CASE("A level's file that is not UTF-8 is no obstacle", "[levels]") {
    const Scratch folder;
    Profile profile = profileIn(folder);
    profile.addLevel(easyKeptLevel());
    const std::string wide("m\0o\0", 4);
    folder.write("levels/Easy.txt", wide);
    SECTION("to its removal, nor to undoing that") {
        profile.refresh();
        const KeptLevel removed = keptIn(profile, "Easy");
        profile.removeLevel("Easy");
        CHECK(profile.levels().empty());
        CHECK_FALSE(exists(folder / "levels/Easy.txt"));
        CHECK(profile.addLevel(removed) == "Easy");
        CHECK(levelIdsIn(profile) == LevelIdList{"Easy"});
    }
    SECTION("to a stroke") {
        setMoveLimit(profile, "Easy", 9);
        CHECK(keptIn(profile, "Easy-2").level.rules.moveLimit == 9);
    }
    CHECK(bytesOf(folder / "levels/Easy.txt") == wide);
    CHECK(noticesOf(profile).empty());
}

} // namespace gemline::test
