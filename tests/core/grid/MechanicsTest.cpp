#include "core/grid/rules/Belts.hpp"
#include "core/grid/rules/LevelFaults.hpp"
#include "core/grid/rules/Portals.hpp"
#include "core/grid/search/Hint.hpp"
#include "core/grid/search/LevelPlayers.hpp"
#include "core/grid/text/LevelFile.hpp"
#include "core/save/format/SavedGame.hpp"

#include "core/grid/text/GoalText.hpp"
#include "support/Catch.hpp"
#include "support/Games.hpp"
#include "support/Turns.hpp"

#include <gemline/GridFileError.hpp>

#include <set>

namespace gemline::test {
namespace {

Level levelWith(std::string_view settings, std::string_view picture) {
    std::string text = "moves: 30\n" + std::string(settings) + '\n';
    for (const std::string& row : rowsOf(picture)) text += row + '\n';
    return parseLevel(text, "level.txt");
}

std::string refusalOfLevel(std::string_view settings, std::string_view picture) {
    try {
        levelWith(settings, picture);
    } catch (const GridFileError& error) {
        return error.what();
    }
    return "accepted";
}

/// With no regard for what a level file allows: belts merge, and portals lead round in loops.
Level tangledLevel(Random& random) {
    constexpr auto words =
        std::to_array<std::string_view>({"-", "~", "s", "h>", "&v", "m", "$", "+", "!9", "!30<",
                                         ">", ">", "<", "^", "v", "%2", "?4"});
    Board board = Board::empty(4 + random.below(6), 4 + random.below(6));
    board.enableTerrain();
    const int density = random.below(50);
    board.size().forEachCell([&](Cell cell) {
        if (random.below(100) < density)
            put(board, cell, parseLevelCell(words.begin()[random.below(words.size())]));
    });
    for (int end = random.below(5) * 2; end-- > 0;) {
        const Cell cell{random.below(board.size().height), random.below(board.size().width)};
        put(board, cell, parseLevelCell((end % 2 == 0 ? "[" : "]") + std::to_string(end / 2 + 1)));
    }
    Level level{{}, levelRules, board};
    level.rules.colours = 4;
    level.rules.colourOrder = colourOrderStartingWith(random.below(2) == 0 ? "rbpw" : "");
    level.rules.moveLimit = 20;
    level.rules.refilledWaves = random.below(2) == 0 ? 2 : 20;
    level.rules.goals.add({Terrain::Relic, 12});
    return level;
}

template <class Choose>
int winsOf(const Level& level, int games, Choose choose) {
    int wins = 0;
    for (int seed = 1; seed <= games; ++seed) {
        GridGame game = level.deal(static_cast<Seed>(seed));
        while (!game.position().isOver()) game.playUnrecorded(choose(game.position()));
        wins += game.position().progress.hasWon ? 1 : 0;
    }
    return wins;
}

} // namespace

TEST_CASE("What falls into a portal comes out of its twin") {
    CHECK(after("b - - - - -/y[1 - r]1 r g r", "2 6 left") == ". - - - - -/b[1 - y]1 . . g");
    CHECK(after("b[1 - ]1 - - -/- - r r g r", "2 6 left") == "[1 - ]1 - - -/- - b . . g");
}

TEST_CASE("Nothing falls past a portal's entrance, or onto its exit") {
    CHECK(after("b[1 - - - o]1/r r g r -", "2 4 left") == "b[1 - - - o]1/. . . g -");
    CHECK(after("b - - - - -/r]1 r g r - s[1", "2 4 left") == "b - - - - -/]1 . . g - s[1");
}

TEST_CASE("A relic leaves at the bottom of the column that a portal leads to") {
    CHECK(after("$[1 - b]1 y y/- - r r g/- - - - r", "3 5 up") ==
          "[1 - $]1 . ./- - b y y/- - - - g");
    CHECK(after("$[1 - r]1 r g r", "1 6 left") == "[1 - ]1 . . g");
}

TEST_CASE("A fall tells which portals it passed") {
    GridGame game({{.refill = false}, parseLevelRows(rowsOf("b[1 - r]1 r g r"))}, Random(1));
    const Fall fall = game.play(swapOf("1 6 left")).waves.front().fallen.at(0);
    CHECK(fall.portals == std::vector<Portal>{{{0, 0}, {0, 2}}});
}

TEST_CASE("A belt moves one step after each move, and its last piece goes to its start") {
    CHECK(after("r r g r/b> y> o> p>", "1 4 left") == ". . . g/p> b> y> o>");
    CHECK(after("r r g r - b> yv/- - - - - p^ s<", "1 4 left") ==
          ". . . g - p> bv/- - - - - s^ y<");
}

TEST_CASE("A match that a belt makes is cleared in the same turn") {
    CHECK(after("r r g r - b b y< b<", "1 4 left") == ". . . g - . . < y<");
}

TEST_CASE("A fuse moves with its gem, shortens with each move, and goes when the gem does") {
    CHECK(after("r r g!5 r", "1 4 left") == ". . . g!4");
    CHECK(after("b!3 - - -/r r g r", "2 4 left") == ". - - -/b!2 . . g");
    CHECK(after("r!1 r g r", "1 4 left") == ". . . g");
}

TEST_CASE("A fuse that reaches zero loses the level, unless that move wins it") {
    const auto endingWith = [](std::string_view goal) {
        GridSession game =
            sessionOnLevel(levelWith(goal, "r r g r/. . . ./. . . ./- - - -/w!1 - - -"), 1);
        game.play(swapOf("1 4 left"));
        return std::get<GridSession>(parseSavedGame(toSavedGame(game), "")).ending();
    };
    CHECK(endingWith("goal: red 500") == Ending::BurntOut);
    CHECK(endingWith("goal: red 3") == Ending::Won);
}

TEST_CASE("A spring gives on its own moves, to a plain gem alone") {
    CHECK(after("r r g r b?1 y?2 o+?1", "1 4 left") == ". . . g b!8?1 y?2 o+?1");
}

TEST_CASE("Springs give no more relics than the goal needs") {
    const Level level = levelWith("goal: relic 2", "%1 %1 %1 %1/. . . ./. . . ./. . . ./r r g r");
    GridGame game = level.deal(1);
    game.play(swapOf("5 4 left"));
    CHECK(game.position().board.countOf(Terrain::Relic) == 2);
}

TEST_CASE("A goal that counts terrain is met with some of it left") {
    GridGame game = levelWith("goal: ice 2", "r~ r~ g= r/. . . ./. . . ./~ ~ ~ ~").deal(1);
    game.play(swapOf("1 4 left"));
    CHECK(game.position().progress.hasWon);
    CHECK(parseGoal("6 relics") == Goal{Terrain::Relic, 6});
}

TEST_CASE("A level deals the colours that it names, and no other") {
    const Level level = levelWith("goal: white 900\ncolours: White, purple, red and blue",
                                  "....../....../....../....../....../......");
    CHECK(level.rules.coloursInPlay().letters() == "rbpw");
    CHECK(parseLevel(toLevelFile(level), "") == level);
    GridGame game = level.deal(3);
    for (Random random(1); !game.position().isOver();)
        game.play(randomMove(game.position(), random));
    CHECK(game.position().progress.collected[*colourNumberOf('g')] == 0);
    CHECK(game.position().progress.collected[*colourNumberOf('w')] > 50);
    CHECK(levelWith("goal: red 9\ncolours: blue green red yellow", "..../..../....").rules ==
          levelWith("goal: red 9\ncolours: 4", "..../..../....").rules);
}

TEST_CASE("A level's faults of fixtures, fuses, goals and colours are named") {
    const auto [settings, picture, words] = GENERATE(table<const char*, const char*, const char*>({
        {"goal: red 9", "[2 . . ./. . . ./. . . .", "column 1: This portal has no exit"},
        {"goal: red 9", ". ] . ./. . . ./. . . .", "column 3: This portal has no entrance"},
        {"goal: red 9", "[ [ ] ./. . . ./. . . .", "Another portal has this number"},
        {"goal: red 9", "[5 . . ./. . . ./. . . .", "portal in"},
        {"goal: red 9", ". > v </. . . ./. . . .", "This belt runs into another"},
        {"goal: red 9", ". . ^ ./. . . ./. . . .", "A belt needs two cells"},
        {"goal: red 9", ". !0 . ./. . . ./. . . .", "already burnt out"},
        {"goal: red 9", ". s! . ./. . . ./. . . .", "is not a cell"},
        {"goal: red 9", ". ~3 . ./. . . ./. . . .", "is not a cell"},
        {"goal: red 9", ". % . ./. . . ./. . . .", "needs a goal that counts relics"},
        {"goal: relic 2", ". . . ./. . . ./. % . .", "This spring is at the bottom"},
        {"goal: ice 3", ". ~ = ./. . . ./. . . .", "the board has only 2"},
        {"goal: fuse", ". ? . ./. . . ./. . . .", "The board has no fuse"},
        {"goal: green 9\ncolours: red blue white purple", "..../..../....", "No green gems come"},
        {"goal: red 9\ncolours: red blue", "..../..../....", "at least 4 colours"},
        {"goal: red 9\ncolours: red red blue pink", "..../..../....", "red is named twice"},
        {"goal: red 9\ncolours: red blue pink", "..../..../....", "is not a colour"},
    }));
    const std::string refusal = refusalOfLevel(settings, picture);
    INFO(refusal);
    CHECK(refusal.find(words) != std::string::npos);
}

TEST_CASE("A belt at the start of a row is told from the mark that mail quotes with") {
    const Level clean = levelWith("goal: red 9", ".> > > >/. . . ./.> > . ./. . . .");
    CHECK(levelWith("goal: red 9", "> > > >/. . . ./> > . ./. . . .") == clean);
    CHECK(levelWith("goal: red 9", ">>>>/..../>>../....") == clean);
    CHECK(parseLevel("> moves: 30\n> goal: red 9\n>\n> > > > >\n> . . . .\n> > > . .\n> . . . .\n",
                     "level.txt") == clean);
    CHECK(levelWith("goal: red 9", "> > . v/> > . v/> > . .").layout.size().width == 4);
}

TEST_CASE("Every turn ends and is told in full, whatever the loops of portals and belts") {
    Random random(1);
    int moves = 0;
    for (int round = 0; round < 300; ++round) {
        GridSession session = sessionOnLevel(tangledLevel(random), random.next());
        for (GridGame game = session.history.start(); !game.position().isOver(); ++moves) {
            const Swap move = round % 10 == 0 ? casualMove(game.position(), random)
                                              : randomMove(game.position(), random);
            checkTurn(game, move);
            session.history.playUnrecorded(move);
        }
        REQUIRE(std::get<GridSession>(parseSavedGame(toSavedGame(session), "")).position() ==
                session.position());
    }
    CHECK(moves > 3000);
}

TEST_CASE("No two cells of any belts send their pieces to one cell") {
    Random random(2);
    for (int round = 0; round < 200; ++round) {
        const Board board = tangledLevel(random).layout;
        std::multiset<std::size_t> sources;
        std::multiset<std::size_t> targets;
        for (const Shift& shift : shiftsOfBelts(board)) {
            sources.insert(board.size().ordinalOf(shift.from));
            targets.insert(board.size().ordinalOf(shift.to));
        }
        REQUIRE(sources == targets);
    }
}

TEST_CASE("The hint and the casual bot beat random play at each new mechanic") {
    const auto [settings, picture] = GENERATE(table<const char*, const char*>({
        {"goal: relic", ". $ . - . ]1 ./. . . - . . ./. . . - . . ./. . . - . . ./. . . - . . ./"
                        ". . . - . . ./. [1 . - . . ."},
        {"goal: fuse 6", ". ?2 . . . ?2 ./......./......./......./......./......./......."},
        {"goal: relic 4", ". . %2 . %2 . ./......./......./......./......./......./......."},
        {"goal: stone", "......./......./......./......./......./......./h> h> h> h> h> h> h>"},
    }));
    Level level = levelWith(settings, picture);
    level.rules.moveLimit = 20;
    Random random(1);
    const int byChance = winsOf(level, 40, [&](const auto& at) { return randomMove(at, random); });
    const int atEase = winsOf(level, 40, [&](const auto& at) { return casualMove(at, random); });
    INFO(settings);
    CHECK(atEase > byChance + 4);
    CHECK(10 * winsOf(level, 4, [](const auto& at) { return hintFor(at).value(); }) > byChance + 8);
}

} // namespace gemline::test
