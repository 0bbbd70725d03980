#include "core/grid/session/Puzzles.hpp"
#include "core/save/GameFiles.hpp"
#include "core/save/Settings.hpp"
#include "core/save/format/Formats.hpp"
#include "core/save/format/RecordsSave.hpp"

#include "core/grid/rules/Mechanics.hpp"
#include "core/grid/text/LevelFile.hpp"
#include "support/Catch.hpp"
#include "support/Games.hpp"
#include "support/Profiles.hpp"
#include "support/Scratch.hpp"

#include <nlohmann/json.hpp>

// What players stored must open in every later release. Never regenerate these files.
namespace gemline::test {
namespace {

template <class Kind>
Kind openedFixture(std::string_view name) {
    return std::get<Kind>(std::get<Session>(readGameFile(fixture(name))));
}

/// `game` is empty for a format that holds none.
bool hasFixture(const Format& format, int version, std::string_view game) {
    const std::filesystem::recursive_directory_iterator files(fixture(""));
    return std::any_of(begin(files), end(files), [&](const auto& file) {
        if (file.path().extension() != ".json") return false;
        const auto document = nlohmann::json::parse(bytesOf(file.path()));
        return document.value("format", "") == format.name &&
               document.value("version", 0) == version && document.value("game", "") == game;
    });
}

void checkEveryVersionHasAFixture(const Format& format, std::string_view game = "") {
    for (int version = 1; version <= format.version; ++version) {
        INFO(format.name << ' ' << version << ' ' << game);
        CHECK(hasFixture(format, version, game));
    }
}

} // namespace

TEST_CASE("Every version of every format has a fixture") {
    for (const GameKind kind : allOf<GameKind>())
        checkEveryVersionHasAFixture(gameFormat, nameOf(kind));
    checkEveryVersionHasAFixture(recordsFormat);
    checkEveryVersionHasAFixture(settingsFormat);
    checkEveryVersionHasAFixture(profileFormat);
}

TEST_CASE("Version 4 saves open whole, with their portals, belts, fuses, springs and colours") {
    const auto level = openedFixture<GridSession>("v4/grid-mechanics.json");
    CHECK(mechanicsOn(level.position().board).size() == 4);
    CHECK(level.position().rules.coloursInPlay().letters() == "rgbpw");
    CHECK(level.level.author == "Zk");
    CHECK(level.history.played() == 6);
    CHECK(openedFixture<GridSession>("v4/grid-expedition.json").levelNumber() == 12);
    CHECK(openedFixture<GridSession>("v4/grid-mine.json").position().movesLeft() == 20);
    CHECK(openedFixture<RowSession>("v4/row-classic.json").history.played() == 2);
}

TEST_CASE("A version 3 save of Versus opens whole") {
    auto game = openedFixture<VersusSession>("v3/grid-versus.json");
    CHECK(game.position().scores == PerSeat<int>{{18, 19}});
    CHECK(game.position().movesLeft() == 1);
    CHECK(rivalIn(game) == Opponent::Sharp);
    CHECK(game.match.format == MatchFormat::FirstTo3);
    CHECK(game.isAssisted());
    game.redo();
    CHECK(game.history.played() == 12);
}

TEST_CASE("Version 1 saves of Gem Row open whole") {
    auto arcade = openedFixture<RowSession>("v1/row-arcade.json");
    CHECK(arcade.players == PerSeat<Player>{{Player{"Zoë", {}}, Player{"", Opponent::Greedy}}});
    CHECK(arcade.position().scores == PerSeat<int>{{1090, 660}});
    CHECK(arcade.position().hand.toString() == "BLUE 20");
    CHECK(arcade.isAssisted());
    arcade.redo();
    CHECK(arcade.history.played() == 24);

    const auto runs = openedFixture<RowSession>("v1/row-runs.json");
    CHECK(runs.verdict() == "Easy wins");
    CHECK(runs.position().scores == PerSeat<int>{{0, 195}});
}

TEST_CASE("Version 1 saves of Gem Grid open whole") {
    const auto classic = openedFixture<GridSession>("v1/grid-classic.json");
    CHECK(classic.position().progress.score == 85'090);
    CHECK(classic.history.played() == 118);
    CHECK(classic.history.moves().size() == 120);

    const auto zen = openedFixture<GridSession>("v1/grid-zen.json");
    CHECK(pictureOf(zen.position().board) == "o+rpwo/ygrpr/gpgoo/gbbyr");
    CHECK(zen.ending() == Ending::Retired);

    const auto puzzle = openedFixture<GridSession>("v1/grid-puzzle.json");
    CHECK(puzzle.title() == "Puzzle 20");
    CHECK(puzzle.ending() == Ending::Solved);
}

TEST_CASE("Version 1 saves of Timed and Daily open whole") {
    const auto timed = openedFixture<GridSession>("v1/grid-timed.json");
    CHECK(timed.position().progress.score == 150);
    CHECK(timed.timeLeft() == std::chrono::seconds(60 + timed.position().progress.secondsEarned) -
                                  std::chrono::milliseconds(4631));

    const auto daily = openedFixture<GridSession>("v1/grid-daily.json");
    CHECK(daily.title() == "Daily 2026-12-24");
    CHECK(daily.position().progress.score == 1100);
    CHECK(daily.par == 4990);
    CHECK(daily.ending() == Ending::OutOfMoves);
}

TEST_CASE("Each puzzle number keeps its board and its moves") {
    std::istringstream book(bytesOf(fixture("v1/puzzles.txt")));
    int number = 0;
    int moves = 0;
    for (std::string picture; book >> number >> moves >> picture;) {
        CHECK(pictureOf(puzzle(number).board) == picture);
        CHECK(puzzle(number).rules.moveLimit == moves);
    }
    CHECK(number == 48);
}

TEST_CASE("Seeds play the games that they played in 1.0.0") {
    const auto totalOf = [](Mode mode, int colours, bool specials) {
        std::int64_t total = 0;
        for (int round = 0; round < 10; ++round) {
            const GridSetup setup{.mode = mode,
                                  .height = 5 + round,
                                  .width = 14 - round,
                                  .colours = colours,
                                  .specials = specials,
                                  .seed = static_cast<Seed>(round),
                                  .combos = false};
            total += playedOn(newSession(setup), 60).position().progress.score;
        }
        return total;
    };
    CHECK(totalOf(Mode::Classic, 4, true) == 4'904'040);
    CHECK(totalOf(Mode::Classic, 7, true) == 105'890);
    CHECK(totalOf(Mode::Classic, 7, false) == 77'150);
    CHECK(totalOf(Mode::Zen, 4, false) == 195'680);
    CHECK(totalOf(Mode::Timed, 7, true) == 44'880);
    CHECK(
        pictureOf(
            sessionOnBoard(gridOf("rrrr/gxbx/ygbr/xxxx"), {.seed = 1}).session.position().board) ==
        "bygy/rbrg/grbr/ygbr");
}

TEST_CASE("Version 1 records and settings open whole") {
    const Records records{
        {{9702263476893546149U, DuelKind::Runs, Opponent::Easy, Result::Loss, false}},
        {{17374234875920756015U, {Mode::Zen, {4, 5}}, 3830, 60, {2026'12'25}, false}},
        {{20, false}}};
    CHECK(parseRecords(bytesOf(fixture("v1/records.json")), "") == records);
    CHECK(parseSettings(bytesOf(fixture("v1/settings.json")), "") ==
          Settings{40, true, Pace::Fast, true, false, {1024, 720}});
}

TEST_CASE("The data folder of 1.0.0 opens with every game and every record") {
    const Scratch scratch;
    std::filesystem::copy(fixture("v1/folder"), scratch.path(),
                          std::filesystem::copy_options::recursive);
    Profile profile = profileIn(scratch);
    const auto movesOf = [&](std::string_view mode) {
        return std::get<GridSession>(present(profile.resume(GameKind::Grid, mode)))
            .history.played();
    };
    const auto checkGames = [&] {
        CHECK(movesOf("daily") == 6);
        CHECK(movesOf("classic") == 8);
        CHECK(movesOf("zen") == 4);
        CHECK(movesOf("timed") == 3);
    };
    CHECK(movesOf("") == 6);
    checkGames();
    profile.save(playedOn(newSession(GridSetup{.mode = Mode::Puzzle, .puzzle = 30}), 1));
    checkGames();
    CHECK(std::get<RowSession>(present(profile.resume(GameKind::Row))).nameAt(Seat::One) == "Zoë");

    std::vector<Variant> variants;
    for (const ScoreRecord& score : profile.records().scores) variants.push_back(score.variant);
    CHECK(variants == std::vector<Variant>{{},
                                           {.colours = 4, .specials = false, .plain = true},
                                           {Mode::Zen, {5, 6}, 5, false},
                                           {.mode = Mode::Daily, .day = 2026'12'24},
                                           {.ownBoard = true}});
    CHECK(profile.records().duels.size() == 1);
    CHECK(profile.records().solved(1));
    CHECK(profile.takeNotices().empty());
}

TEST_CASE("A version 1 game without stages is Plain") {
    const std::string classic =
        bytesOf(fixture("v1/folder/set-aside/grid-classic-2026-12-26-3502.json"));
    const auto titleOf = [](const std::string& text) {
        return std::get<GridSession>(parseSavedGame(text, "")).title();
    };
    CHECK(titleOf(classic) == "Classic");
    CHECK(titleOf(edited(classic, "\"firstGems\": 60", "\"firstGems\": 0")) == "Plain");
}

TEST_CASE("A version 2 save of Gem Row opens whole with its series and its undone moves") {
    auto arcade = openedFixture<RowSession>("v2/row-arcade.json");
    CHECK(arcade.players == PerSeat<Player>{{Player{"Zoë", {}}, Player{"", Opponent::Sharp}}});
    CHECK(arcade.earlierGames == Series{{{0, 1}}});
    CHECK(arcade.position().scores == PerSeat<int>{{0, 350}});
    CHECK(arcade.position().hand.toString() == "GREEN 10");
    CHECK(arcade.history.played() == 19);
    arcade.redo();
    CHECK(arcade.history.played() == 21);
}

TEST_CASE("A version 2 save of Classic opens whole with the specials that it combined") {
    const auto classic = openedFixture<GridSession>("v2/grid-classic.json");
    CHECK(classic.position().rules.combos);
    CHECK(classic.position().progress.score == 214'560);
    CHECK(pictureOf(classic.position().board) ==
          "ryororyg/oorrobrr/obooggrg/byorboyg/orgrbyob/ygbgybby/byggyoob/bo@rggyy");
    CHECK(classic.history.played() == 39);
    CHECK(classic.canRedo());
    CHECK(classic.isAssisted());
}

TEST_CASE("A version 2 save of a level opens whole") {
    const auto level = openedFixture<GridSession>("v2/grid-level.json");
    CHECK(level.level.title == "The Grand Orrery");
    CHECK(level.position().rules.goals.size() == 3);
    CHECK(level.history.start().position().board.countOf(Terrain::Relic) == 2);
    CHECK(level.history.played() == 13);
    CHECK(level.ending() == Ending::Won);
    CHECK(level.position().progress.score == 16'840);
    CHECK(level.position().stars() == 1);
}

TEST_CASE("Version 2 records open whole") {
    const Records records = parseRecords(bytesOf(fixture("v2/records.json")), "");
    REQUIRE(records.scores.size() == 3);
    const auto classic = openedFixture<GridSession>("v2/grid-classic.json");
    CHECK(records.scores[0] == ScoreRecord{.id = classic.id,
                                           .variant = {.colours = 5},
                                           .score = 214'560,
                                           .moves = 39,
                                           .date = {2026'12'26},
                                           .assisted = true,
                                           .gems = 1178,
                                           .stage = 9,
                                           .feats = classic.position().progress.feats});
    CHECK(records.scores[1].variant.level == "the-grand-orrery");
    CHECK(records.scores[1].stars == 1);
    CHECK(records.scores[2].variant.day == 2026'12'24);
    CHECK(records.scores[2].par == 4990);
    CHECK(records.solved(20));
}

TEST_CASE("Version 2 records keep accuracy and tactics") {
    const Records records = parseRecords(bytesOf(fixture("v2/records-duels.json")), "");
    CHECK(records.duels.at(1) == DuelRecord{5155215728620322295, DuelKind::Classic,
                                            Opponent::Greedy, Result::Loss, false, 4, 325, 56});
    CHECK(records.tactics == TacticsRecord{3, 2, 1, 1});
}

TEST_CASE("Settings with music and lessons and the last choices open whole") {
    CHECK(parseSettings(bytesOf(fixture("v2/settings.json")), "") ==
          Settings{.musicVolume = 70,
                   .lowEffects = true,
                   .glintsMoves = false,
                   .grid = {.width = 9, .specials = false},
                   .row = {.players = {{Player{}, Player{"", Opponent::Easy}}}},
                   .lessonsSeen = {"swap"}});
}

TEST_CASE(
    "A version 2 save still has its board shuffled where only two specials could be swapped") {
    const auto zen = openedFixture<GridSession>("v2/grid-zen-shuffled.json");
    CHECK(zen.position().progress.score == 7930);
    const std::string upgraded = toSavedGame(zen);
    CHECK(std::get<GridSession>(parseSavedGame(upgraded, "")).position() == zen.position());
    CHECK_THROWS_AS(
        parseSavedGame(edited(upgraded, "\"comboIsAMove\": false", "\"comboIsAMove\": true"), ""),
        FileError);
}

TEST_CASE("Version 3 saves open whole and the records know of the help in them") {
    const auto level = openedFixture<GridSession>("v3/grid-own-level.json");
    CHECK(level.position().progress.score == 2690);
    CHECK(level.status().hinted);
    const auto duel = openedFixture<RowSession>("v3/row-classic.json");
    CHECK(duel.position().scores == PerSeat<int>{{20, 135}});
    CHECK(duel.canRedo());

    const Records records = parseRecords(bytesOf(fixture("v2/records-help.json")), "");
    CHECK(knowsOfHelp(records, level));
    CHECK(knowsOfHelp(records, duel));
    CHECK_FALSE(records.scores.at(0).earnsBadges);
    const Level rocks =
        parseLevel("moves: 9\ngoal: stone\n.....\n.s.h.\n..~..\n.....\n", "rocks.txt");
    CHECK(records.scores.at(0).variant == sessionOnLevel(rocks, 1).variant());
}

} // namespace gemline::test
