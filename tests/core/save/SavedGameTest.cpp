#include "core/save/GameFiles.hpp"
#include "core/save/format/Document.hpp"

#include "core/save/WriteGameFile.hpp"
#include "support/Catch.hpp"
#include "support/Games.hpp"
#include "support/Scratch.hpp"

namespace gemline::test {
namespace {

Session parsedGame(std::string_view text) {
    return parseSavedGame(text, "game.json");
}

} // namespace

TEST_CASE("A save keeps rules that no mode of this release has") {
    const GridRules rules{.colours = 5,
                          .specials = true,
                          .moveLimit = 99,
                          .scoring = {7, {1, 2, 3, 4}},
                          .stageBar = {9, 2, 3, 1}};
    const std::string board =
        pictureOf(newSession(GridSetup{.colours = 5, .seed = 1}).position().board);
    const GridSession grid = playedOn(sessionOn(board, rules), 20);
    CHECK(std::get<GridSession>(parsedGame(toSavedGame(grid))).position() == grid.position());
    const RowRules mixed{RuleSet::Runs, 20, 20, 20, 5, 33};
    const RowSession row = playedOn(RowSession{{1, 1}, History(newRowGame(mixed, Random(1)))});
    CHECK(std::get<RowSession>(parsedGame(toSavedGame(row))).position() == row.position());
}

TEST_CASE("A name stays text in a save") {
    RowSession game = newSession(RowSetup{});
    game.players[Seat::One].name = R"("},[\ é {0} %s)";
    CHECK(std::get<RowSession>(parsedGame(toSavedGame(game))).players == game.players);
}

TEST_CASE("A name that 1.0.0 stored with controls is kept but never printed") {
    RowSession game = newSession(RowSetup{});
    game.players[Seat::One].name = "a\xC2\x9B"
                                   "2J";
    const auto opened = std::get<RowSession>(parsedGame(toSavedGame(game)));
    CHECK(opened.players == game.players);
    CHECK(opened.nameAt(Seat::One) == "a?2J");
}

TEST_CASE("Fields that this release does not know survive a move") {
    std::string text = toSavedGame(newSession(GridSetup{.seed = 1}));
    text = edited(edited(text, "\"mode\"", R"("note": [1, null], "mode")"), "\"gem\"",
                  R"("comet": 9, "gem")");
    const std::string later = toSavedGame(playedOn(std::get<GridSession>(parsedGame(text)), 1));
    CHECK_THAT(later, says("\"note\": [\n  1,\n  null"));
    CHECK_THAT(later, says("\"comet\": 9,\n   \"flame\": 40"));
}

TEST_CASE("A label says what a replay would", "[slow]") {
    for (const Mode mode : allOf<Mode>()) {
        for (const int moves : {0, 2, 400}) {
            const GridSession game = playedOn(
                newSession(GridSetup{.mode = mode, .height = 4, .seed = 2026'01'01}), moves);
            const SaveLabel label = parseSaveLabel(toSavedGame(game), "");
            CHECK(label.isFinished == game.isOver());
            CHECK(label.played == game.history.played());
            CHECK(label.score == game.position().progress.score);
        }
    }
}

TEST_CASE("A file is replaced without asking only when nothing can be lost") {
    const Scratch scratch;
    const GridSession early = playedOn(newSession(GridSetup{.seed = 1}), 2);
    const GridSession late = playedOn(early, 3);
    const auto loss = [&](const Session& game, std::string_view name,
                          const std::optional<Session>& before = {}) {
        const auto lost = lossFromWriting(game, scratch / name, before);
        return lost ? describe(*lost) : "nothing";
    };
    writeGameFile(late, scratch / "game.json");
    CHECK(loss(playedOn(late, 1), "game.json") == "nothing");
    CHECK(loss(early, "game.json") == "a later state of this game");
    CHECK(loss(playedOn(early, 9, 2), "game.json") == "a later state of this game");
    CHECK(loss(newSession(GridSetup{.seed = 1}), "game.json") == "another game (Classic, 5 moves)");

    scratch.write("notes.txt", "Shopping\n2 x 4 timber\nscrews\nhammer\n");
    CHECK(loss(early, "notes.txt") == "something else");
    CHECK(loss(early, "new.txt") == "nothing");
    writeGameFile(late, scratch / "board.txt");
    CHECK(loss(late, "board.txt") == "nothing");
    CHECK(loss(playedOn(late, 1), "board.txt") == "something else");
    CHECK(loss(playedOn(late, 1), "board.txt", late) == "nothing");
    CHECK(loss(early, "board.txt", late) == "a later state of this game");
}

TEST_CASE("A damaged save says what is wrong") {
    const std::string good = toSavedGame(playedOn(newSession(GridSetup{.seed = 1}), 3));
    const auto refusal = [&](std::string_view old, std::string_view bad,
                             const std::string& reason) {
        CHECK_THROWS_WITH(parsedGame(edited(good, old, bad)), says(reason));
    };
    refusal("\"colours\": 7", "\"colours\": 3", "\"colours\" must be a whole number from 4 to 7");
    refusal("\"colours\": 7", "\"colours\": 1e999", "too large");
    refusal("\"colours\"", "\"colors\"", "\"colours\" is missing");
    refusal("\"classic\"", "\"blitz\"", "classic, zen, timed, daily, puzzle, journey, ");
    refusal("\"classic\"", "7", "must be text");
    refusal("\"assisted\": false", "\"assisted\": 0", "true or false");
    refusal(R"("seed": "1")", R"("seed": "-1")", "64-bit number");
    refusal("\"moves\": [", R"("moves": ["9 9 up",)", "Move 1, \"9 9 up\", is not legal");
    refusal("\"moves\": [", "\"moves\": [4,", "a list of texts");
    refusal("\"played\": 3", "\"played\": 2", "do not lead to the saved position");
    refusal("\"played\": 3", "\"played\": 4", "from 0 to 3");
    refusal("\"start\": [", R"("start": ["rrrrrrrr",)", "no match and no hole");
    refusal("gemline-game", "gemline-records", "\"format\" must be");
    refusal("\"played\":", "\"played\"", "not valid JSON");
    CHECK_THROWS_WITH(parsedGame(good.substr(0, good.size() / 2)), says("cut short"));
    CHECK_THROWS_WITH(parsedGame("[]"), says("\"format\" is missing"));
    CHECK_THROWS_AS(parsedGame(edited(good, "\"version\": 4", "\"version\": 5")), NewerFormatError);
}

TEST_CASE("A damaged row save says what is wrong") {
    const std::string good = toSavedGame(playedOn(newSession(RowSetup{.seed = 1}), 3));
    CHECK_THROWS_WITH(parsedGame(edited(good, "\"moves\": [", R"("moves": ["3 0",)")),
                      says("not legal"));
    CHECK_THROWS_WITH(parsedGame(edited(good, R"("name": "")", R"("name": "\u001b[2J")")),
                      says("printable"));
}

TEST_CASE("Oversized and deeply nested saves are refused before they are parsed") {
    CHECK_THROWS_WITH(parsedGame(std::string(1'000'000, '[')), says("nested more than 16 deep"));
    CHECK_THROWS_WITH(parsedGame(std::string((16 << 20) + 1, ' ')), says("larger than 16 MiB"));
}

TEST_CASE("A saved game opens under any name and after an editor has saved it") {
    const Scratch scratch;
    std::string text = "\xEF\xBB\xBF\r\n";
    for (const char letter : toSavedGame(playedOn(newSession(RowSetup{}), 3))) {
        text += letter == '\n' ? "\r\n" : std::string(1, letter);
    }
    CHECK(std::get<RowSession>(openGame(scratch.write("game.txt", text), {}).session)
              .history.played() == 3);
}

TEST_CASE("Saving to a grid file says what it leaves out") {
    const Scratch scratch;
    const GridSession game = sessionOn("r+g@/byr", {.specials = true});
    CHECK_THAT(writeGameFile(game, scratch / "board.txt").detail,
               says("leaves out 2 special gems"));
    CHECK(bytesOf(scratch / "board.txt") == "2 3\nrgx\nbyr\n");
    writeGameFile(game, scratch / "game.JSON");
    CHECK(std::get<GridSession>(openGame(scratch / "game.JSON", {}).session).position() ==
          game.position());
}

TEST_CASE("A board too large to play is refused with its limit") {
    const Scratch scratch;
    Grid(33, 5).save(scratch / "tall.txt");
    Grid(32, 32).save(scratch / "largest.txt");
    CHECK_THROWS_WITH(openGame(scratch / "tall.txt", {}), says("limit is 32 a side"));
    CHECK(openGame(scratch / "largest.txt", {}).settling);
}

} // namespace gemline::test
