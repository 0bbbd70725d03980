#include "core/grid/text/LevelFile.hpp"
#include "core/grid/rules/Deal.hpp"
#include "core/grid/session/Journey.hpp"
#include "core/save/GameFiles.hpp"
#include "core/util/Content.hpp"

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

std::string withBoard(std::string_view rows) {
    return "moves: 9\ngoal: red 20\n" + std::string(rows);
}

LevelFile fileWith(const std::string& line) {
    return parseLevelFile(line + '\n' + std::string(cleanLevel), "pond.txt");
}

std::string faultWithLine(const std::string& line) {
    return levelOrFault(line + '\n' + std::string(cleanLevel));
}

std::string faultOfFile(std::string_view text) {
    const Scratch scratch;
    try {
        readGameFile(scratch.write("a.txt", text));
    } catch (const GridFileError& error) {
        return error.what();
    }
    return "";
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

TEST_CASE("A text is trimmed even after a byte that is no character") {
    CHECK(fileWith("title:\x8C Flint").level.card.title == "Flint");
}

TEST_CASE("A text keeps its own quotes and loses a spreadsheet's") {
    const auto [line, lesson] = GENERATE(table<std::string, std::string>({
        {R"(lesson: Make a "flame")", R"(Make a "flame")"},
        {R"(lesson: "Flame" beats "star"  // Really.)", R"("Flame" beats "star")"},
        {"lesson: Fire // Ice", "Fire // Ice"},
        {"lesson: See https://example.org", "See https://example.org"},
        {"lesson: See https://example.org\t// A link.", "See https://example.org"},
        {R"(lesson: "Fire  // Ice" // Really.)", "Fire  // Ice"},
        {R"(lesson: "// Ice")", "// Ice"},
        {"lesson: // None yet.", ""},
        {R"(lesson,Go on,"// Well, do.")", "Go on"},
        {"> lesson:\u00A0“Wait…” – it’s 5\u00A0moves\u00A0", "“Wait…” – it’s 5\u00A0moves"},
        {"“lesson”,“Go on”", "Go on"},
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
               says("Use ice, stone, chain, relic, moss, fuse, earth or treasure alone"));
    CHECK_THAT(
        faultWith(". s .", ". q ."),
        says("Use . for a gem, - gap, ~ ice, = thick ice, s stone, h hard stone, & chain, $ "
             "relic, m moss, ! fuse, _ earth, { treasure, [ ] portal, < > ^ v belt or % ? spring"));
    CHECK_THAT(faultWith("moves", "mvoes"),
               says("Use name, title, author, world, lesson, moves, colours, goal, stars"));
}

TEST_CASE("A level file of 1.1.0 reads as it did then") {
    const auto file = std::get<LevelFile>(readGameFile(fixture("v2/level.txt")));
    CHECK(toLevelFile(file.level) == bytesOf(fixture("v2/level-shown.txt")));
    CHECK(warningAbout(file).empty());
}

TEST_CASE("No level of the Journey earns a warning") {
    for (const Level& level : journey()) {
        const std::string name = "levels/" + level.card.name + ".txt";
        CHECK(warningAbout(parseLevelFile(contentNamed(name), name)).empty());
    }
}

TEST_CASE("A level that has passed through another program is the same level") {
    const std::string text = GENERATE(
        "moves:\u00A09\ngoal: “ice”\ngoal: red\u202F20\n–\u00A0. . .\n. ~ ~ .\n. s . .\n. . . .",
        "moves: 9\ngoal: ice\ngoal: red 20\n−…\n.~~.\n.s\u200B..\n….",
        "> moves: 9\n>goal: ice\n> > goal: red 20\n>\n> -...\n> .~~.\n> .s..\n> ....",
        "sep=;\nmoves;9.0\ngoal;ice\ngoal;red;20.00\n;-;.;.;.;\n;.;~;~;.;\n;.;s;.;.;\n;.;.;.;.;",
        "moves 9\ngoal ice\ngoal red 20\n-\t\t.\t\t.\t\t.\n\t.\t~\t~\t.\n.\ts\t.\t.\n. . . .");
    const Scratch scratch;
    CHECK(toLevelFile(std::get<LevelFile>(readGameFile(scratch.write("pond.txt", text))).level) ==
          levelOrFault(cleanLevel));
}

TEST_CASE("An empty cell of a level is named by row and column") {
    const auto [rows, fault] = GENERATE(table<std::string, std::string>({
        {".,.,,.,.\n.,.,,.,.\n.,.,,.,.", "3: The cell at row 1, column 3 is empty"},
        {".\t.\t\t.\t.\n.\t.\t\t.\t.\n.\t.\t\t.\t.", "3: The cell at row 1, column 3 is empty"},
        {";.;.;.\n;.;.;.\n;.;\"\";.", "5: The cell at row 3, column 2 is empty"},
        {",.,.,.\n.,.,.,\n.,.,.,", "4: The cell at row 2, column 4 is empty"},
        {",.,.,.\n.,.,.,.\n.,.,.,.", "3: The cell at row 1, column 1 is empty"},
        {".\t.\t.\t.\n\t.\t.\t.\n.\t.\t.\t.", "4: The cell at row 2, column 1 is empty"},
    }));
    CHECK_THAT(levelOrFault(withBoard(rows)), says(fault));
}

TEST_CASE("Cells that could be counted in two ways are refused") {
    CHECK_THAT(levelOrFault(withBoard("... .~. ...\n... .~. ...\n... .~. ...")),
               says("3: column 1: \"...\" is not a cell: these symbols cannot share one"));
    CHECK_THAT(faultWith(". ~ ~ .", ". .~. ~ ."), says("6: column 3: \".~.\" is not a cell"));
    CHECK_THAT(levelOrFault(withBoard("…—…\n…—…\n…—…")),
               says("3: column 2: This long dash may stand for one gap or for two"));
}

TEST_CASE("A line that is no setting and no row is named for what it is") {
    const auto [line, fault] = GENERATE(table<std::string, std::string>({
        {"# A comment", "\"# A comment\" is not a comment, since # is a nova"},
        {"#moves: 20", "A comment starts with //"},
        {". . . . # top row left", "\"# top row left\" is not a comment"},
        {"sep=|", "Cells are apart by spaces, tabs, commas or semicolons"},
        {"Move limit: 20", "\"move limit\" is not a setting. Use name"},
        {"colurs,5", "\"colurs,5\" is not a setting or a row of cells. Use name"},
        {"My first level", "or // before a comment"},
        {"\x1b[32m// Green.", "holds a control code"},
        {"4 4", "\"4 4\" is a grid file's size"},
    }));
    CHECK(faultWithLine(line).starts_with("1: column 1: "));
    CHECK_THAT(faultWithLine(line), says(fault));
    CHECK_THAT(faultOfFile(line + '\n' + std::string(cleanLevel)), says(fault));
    CHECK_THAT(levelOrFault(withBoard("#...\n....\n....")), says("\n# . . .\n"));
}

TEST_CASE("Star scores may have their thousands set apart") {
    const std::string line =
        GENERATE("stars: 5,500 7,000", "stars: 5500,7000", "stars: 5,500, 7,000",
                 "stars: 5 500 7 000", "stars: 5’500 7’000", "stars: 5\u202F500; 7000",
                 R"(stars,"5,500","7,000",)", "stars,5500.00,7000.00");
    CHECK(fileWith(line).level.rules.stars == StarScores{5500, 7000});
    CHECK(fileWith(line).warnings.empty());
}

TEST_CASE("Anything but two clear star scores is refused") {
    const std::string scores = GENERATE("5,500", "\"12,500\"", "5500", "100,000", "5 000",
                                        "100 200 300", "5.500 7.000", "");
    CHECK_THAT(faultWithLine("stars: " + scores), says("stars needs two scores"));
}

TEST_CASE("Star scores that may be one number are read as two with a warning") {
    CHECK(fileWith("stars: 300,600").level.rules.stars == StarScores{300, 600});
    CHECK_THAT(warningAbout(fileWith("stars: 300,600")), says("read as two scores, 300 and 600"));
    CHECK_THAT(warningAbout(fileWith("stars: 5 500")), says("read as two scores, 5 and 500"));
    for (const char* clear : {"stars: 300 600", "stars: 300, 600", "stars,300,600"}) {
        CHECK(fileWith(clear).level.rules.stars == StarScores{300, 600});
        CHECK(fileWith(clear).warnings.empty());
    }
}

TEST_CASE("A goal's number may have its thousands set apart") {
    const std::string line = GENERATE("goal: score 12,500", "goal: 12 500 points",
                                      "goal: score = 12'500", R"(goal,score,"12,500")");
    CHECK(*fileWith(line).level.rules.goals.begin() == Goal{Goal::Points{}, 12'500});
}

TEST_CASE("A number that is ambiguous or out of range is refused") {
    CHECK_THAT(faultWithLine("goal: score 5.000"), says("may mark decimals or thousands"));
    CHECK_THAT(faultWithLine("goal: score 50,00"), says("from 1 to 10000000. Saw \"50,00\""));
    CHECK_THAT(faultWithLine("goal,blue,20,100"), says("must be a whole number"));
    CHECK_THAT(faultWithLine("goal: blue –5"), says("Saw \"-5\""));
    CHECK_THAT(faultWithLine("goal: blue 5, green 5"), says("one goal a line"));
    CHECK_THAT(faultWith("moves: 9", "moves: 1,000"), says("from 1 to 999. Saw \"1,000\""));
    CHECK_THAT(faultWithLine("stars: 7,000 5,500"),
               says("three stars must be a whole number from 7000"));
}

TEST_CASE("An unknown world and an x are read with a warning") {
    const Scratch scratch;
    const auto path = scratch.write(
        "a.txt", "world: Glaicer\n" + edited(std::string(cleanLevel), ". s . .", "x s X ."));
    const Notice warning = openGame(path, {}).warning.value();
    CHECK(warning.kind == Notice::Kind::UnknownWorld);
    CHECK(
        warning.detail ==
        path.string() +
            ":1: warning: \"glaicer\" is not a world. Use cavern, lagoon, desert, glacier, forge, "
            "observatory, clockwork or skygarden\n" +
            path.string() +
            ":8: warning: x is read as a gem. Use . for a gem, - for a gap or s for stone");
    CHECK(faultWith(". s . .", "x s X .") == levelOrFault(cleanLevel));
    CHECK(fileWith("world: title").warnings.size() == 1);
    CHECK(fileWith("world: “Forge” // Hot.").level.card.world == "forge");
}

TEST_CASE("A level is told what it lacks and a grid file keeps its own errors") {
    const std::string needs =
        "The level needs a line such as moves: 20, and a line such as goal: red 20";
    CHECK(faultOfFile("....\n.~~.\n....") == needs);
    CHECK(faultOfFile("title: Pond\nr . . .\n. ~ ~ .\n. . . .") == needs);
    CHECK(faultOfFile("world: forge").ends_with("goal: red 20, and a board"));
    CHECK(faultOfFile("two three\nyrb\n") == "The size values were not numeric!");
    CHECK(faultOfFile("Title: Mine\ntwo three\nyrb\n") == "The size values were not numeric!");
    CHECK(faultOfFile("") == "No dimensions to read");
}

TEST_CASE("A name taken from a long or padded file name reads back") {
    const Level level = parseLevel(cleanLevel, " " + std::string(200, 'n') + ".txt");
    CHECK(parseLevel(toLevelFile(level), "b.txt").card == level.card);
}

TEST_CASE("Every seed deals a move on a level that has room for just one") {
    const Level level =
        parseLevel("moves: 3\ncolours: 7\ngoal: stone\n& & . .\ns s s s\ns s s s", "tight.txt");
    int rescued = 0;
    for (Seed seed = 0; seed < 500; ++seed) {
        Random random(seed);
        const Board first = dealOnto(level.layout, level.rules.colours, random);
        const GridGame game = level.deal(seed);
        REQUIRE_FALSE(game.position().isOver());
        REQUIRE_FALSE(game.position().board.hasMatch());
        if (first.hasMoves()) REQUIRE(game == GridGame({level.rules, first}, random));
        rescued += first.hasMoves() ? 0 : 1;
    }
    CHECK(rescued > 0);
}

} // namespace gemline::test
