#include "core/grid/text/LevelFile.hpp"
#include "core/save/GameFiles.hpp"

#include "support/Catch.hpp"
#include "support/Scratch.hpp"

namespace gemline::test {
namespace {

constexpr std::string_view cleanLevel =
    "moves: 9\ngoal: ice\ngoal: red 20\n\n- . . .\n. ~ ~ .\n. s . .\n. . . .\n";

std::string levelOrFault(std::string_view text) {
    try {
        return toLevelFile(parseLevel(text, "pond.txt"));
    } catch (const GridFileError& error) {
        return std::to_string(error.line()) + ": " + error.what();
    }
}

std::string faultWith(std::string_view old, std::string_view replacement) {
    return levelOrFault(edited(std::string(cleanLevel), old, replacement));
}

} // namespace

TEST_CASE("A level reads back as it is written") {
    const std::string written = levelOrFault(cleanLevel);
    CHECK(written == "name: pond\ntitle: pond\nmoves: 9\ncolours: 5\ngoal: ice\ngoal: red "
                     "20\nstars: 0 0\n\n- . . .\n. ~ ~ .\n. s . .\n. . . .\n");
    CHECK(levelOrFault(written) == written);
}

TEST_CASE("A level as people type or save it is the same level") {
    const std::string text =
        GENERATE("Moves = 9\r\nGOAL Ice\r\nGoal: 20 red gems\r\n-...\r\n.~~.\r\n.S..\r\n....",
                 "// A pond.\n  -\t.\t.\t.\n\n.\t~\t~\t. // "
                 "here\n.\ts\t.\t.\n.\t.\t.\t.\nmoves:9\ncolors: 5\ngoal: ice\ngoal: reds: 20\n",
                 "\"moves\",\"9\",,\ngoal,ice,,\ngoal,red,20,\n,,,\n1,2,3,4\n-,.,.,.\n.,~,~,.\n.,s,"
                 ".,.\n.,.,.,.\n");
    CHECK(levelOrFault(text) == levelOrFault(cleanLevel));
}

TEST_CASE("A text keeps its own quotes and loses a spreadsheet's") {
    const auto [line, lesson] = GENERATE(table<std::string, std::string>({
        {R"(lesson: Make a "flame")", R"(Make a "flame")"},
        {R"(lesson: "Flame" beats "star" // Really.)", R"("Flame" beats "star")"},
        {R"(lesson = Try this:)", "Try this:"},
        {R"(lesson: "Go on")", "Go on"},
        {R"(lesson,Go on,,;)", "Go on"},
        {R"("lesson: Go, now",,)", "Go, now"},
        {R"("lesson:","Go,","","")", "Go,"},
        {R"(lesson,"Go, make a ""flame""",,)", R"(Go, make a "flame")"},
        {R"("lesson","""Flame""")", R"("Flame")"},
    }));
    const Level level = parseLevel(line + '\n' + std::string(cleanLevel), "pond.txt");
    CHECK(level.card.lesson == lesson);
    CHECK(parseLevel(toLevelFile(level), "pond.txt").card == level.card);
}

TEST_CASE("A mistake in a level is named by line and column") {
    CHECK(faultWith(". s .", ". q .").starts_with("7: column 3: \"q\" is not a cell"));
    CHECK(faultWith(". s .", ". sr .").starts_with("7: column 3: \"sr\" is not a cell"));
    CHECK(faultWith(". s . .", ". s .")
              .starts_with("7: column 5: This row has 3 cells, but the first has 4"));
    CHECK(faultWith("moves: 9", "moves: lots")
              .starts_with("1: column 8: moves must be a whole number"));
    CHECK(faultWith("moves: 9", "mvoes: 9").starts_with("1: column 1: \"mvoes\" is not a setting"));
    CHECK(
        faultWith("goal: ice", "goal: icing").starts_with("2: column 7: \"icing\" is not a goal"));
    CHECK(faultWith("goal: ice", "moves: 3") == "2: column 1: moves is given twice");
    CHECK(faultWith("goal: ice", "goal: moss") == "2: The board has no moss");
    CHECK(faultWith("red 20", "white 20") == "3: No white gems come with 5 colours");
    CHECK(faultWith(". . . .", "r r r .") == "8: column 1: These gems already match");
    CHECK(faultWith(". . . .", ". $ . .") == "8: column 3: This relic is already at the bottom");
    CHECK_THAT(faultWith("moves: 9", ""), says("needs a line such as moves"));
    CHECK_THAT(faultWith("- . . .", std::string(17, '.')), says("at most 16 columns"));
    CHECK_THAT(levelOrFault("moves 3\ngoal stone\nsss\ns.s\nsss"), says("no room for a move"));
}

TEST_CASE("A level file opens as a game that the Journey does not count") {
    const Scratch scratch;
    const auto game = std::get<GridSession>(
        openGame(scratch.write("first-light.txt", cleanLevel), {.seed = 4}).session);
    CHECK(game.title() == "Own level");
    CHECK(game.seed == 4);
    CHECK(game.position().rules.moveLimit == 9);
    CHECK(std::holds_alternative<GridFile>(
        readGameFile(scratch.write("board.txt", "Moves: 3\n1 4\nrrgr\n"))));
}

TEST_CASE("A wrong goal or cell or setting is answered with all the right ones") {
    CHECK_THAT(faultWith("goal: ice", "goal: icing"),
               says("Use ice, stone, chain, relic or moss alone"));
    CHECK_THAT(faultWith(". s .", ". q ."),
               says("Use . for a gem, - gap, ~ ice, = thick ice, s stone, h hard stone, & chain, $ "
                    "relic or m moss"));
    CHECK_THAT(faultWith("moves", "mvoes"),
               says("Use name, title, world, lesson, moves, colours, goal, stars"));
}

} // namespace gemline::test
