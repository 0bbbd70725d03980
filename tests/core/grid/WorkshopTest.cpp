#include "core/grid/rules/LevelFaults.hpp"
#include "core/grid/search/Rating.hpp"
#include "core/grid/session/Journey.hpp"
#include "core/grid/text/LevelFile.hpp"
#include "core/grid/text/LevelText.hpp"
#include "core/grid/workshop/Assessment.hpp"
#include "core/grid/workshop/GoalEdits.hpp"
#include "core/grid/workshop/LevelEditor.hpp"
#include "core/grid/workshop/Painting.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"

namespace gemline::test {
namespace {

using Tool = LevelEditor::Tool;

LevelEditor smallEditor() {
    Level level = blankLevel();
    level.layout = resized(level.layout, {3, 4});
    return LevelEditor(level);
}

void stroke(LevelEditor& editor, std::string_view brush, std::initializer_list<Cell> way) {
    editor.brush = parseLevelCell(brush);
    editor.beginStroke(*way.begin());
    for (const Cell cell : way) editor.strokeTo(cell);
    editor.endStroke();
}

bool shows(const LevelEditor& editor, std::string_view picture) {
    UNSCOPED_INFO(pictureOf(editor.level().layout));
    return editor.level().layout == parseLevelRows(rowsOf(picture));
}

std::vector<Goal> goalsIn(const LevelEditor& editor) {
    return {editor.level().rules.goals.begin(), editor.level().rules.goals.end()};
}

void changeAtRandom(LevelEditor& editor, Random& random) {
    const auto anyCell = [&] {
        const BoardSize size = editor.level().layout.size();
        return Cell{random.below(size.height), random.below(size.width)};
    };
    const auto anyOf = [&](const auto& list) {
        return list.begin()[random.below(static_cast<int>(list.size()))];
    };
    const Goal goal = anyOf(goalsOnOffer(editor.level()));
    switch (random.below(12)) {
    case 0: return editor.resize({1 + random.below(18), 1 + random.below(18)});
    case 1: return editor.change([&](Level& level) { toggleGoal(level, goal); });
    case 2: return editor.change([&](Level& level) { stepGoal(level, goal, random.below(3) - 1); });
    case 3: return editor.change([&](Level& level) { toggleColour(level, anyOf(gemLetters)); });
    default: break;
    }
    editor.tool =
        anyOf(std::array{Tool::Brush, Tool::Brush, Tool::Brush, Tool::Fill, Tool::Picker});
    editor.isMirrored = random.below(2) == 0;
    if (random.below(4) > 0) editor.brush = anyOf(brushes());
    editor.beginStroke(anyCell());
    editor.strokeTo(anyCell());
    editor.endStroke();
}

} // namespace

TEST_CASE("A stroke paints every cell on its way, and is undone as one") {
    LevelEditor editor = smallEditor();
    stroke(editor, "s", {{0, 0}, {0, 3}, {1, 3}});
    CHECK(shows(editor, "s s s s/. . . s/. . . ."));
    editor.undo();
    CHECK(editor.level() == smallEditor().level());
    CHECK_FALSE(editor.canUndo());
    editor.redo();
    CHECK(shows(editor, "s s s s/. . . s/. . . ."));
}

TEST_CASE("A brush keeps what can share the cell with it") {
    const auto [cell, brush, result] = GENERATE(table<const char*, const char*, const char*>({
        {"r+", "~", "r+~"},
        {"r+~", "s", "s~"},
        {"s~", "g", "g~"},
        {"r&", "!5", "r!5"},
        {"r!5", "&", "r&"},
        {"-", "=", "="},
        {"s~>", "-", "-"},
        {"r&~", "@", "@~"},
        {"@", "b", "b"},
        {"h", "v", "hv"},
        {"r+~[2", ".", "."},
    }));
    CHECK(toString(paintedOver(parseLevelCell(cell), parseLevelCell(brush))) == result);
}

TEST_CASE("Fill takes the joined cells that are alike, and the picker takes up a cell") {
    LevelEditor editor = smallEditor();
    stroke(editor, "h", {{0, 1}, {2, 1}});
    editor.tool = Tool::Fill;
    stroke(editor, "~", {{1, 3}});
    CHECK(shows(editor, ". h ~ ~/. h ~ ~/. h ~ ~"));
    editor.tool = Tool::Picker;
    editor.beginStroke({0, 1});
    CHECK(toString(editor.brush) == "h");
    CHECK(editor.tool == Tool::Brush);
}

TEST_CASE("A belt runs the way that it is drawn, closes a loop, and turns at a click") {
    LevelEditor editor = smallEditor();
    stroke(editor, ">", {{0, 1}, {0, 2}, {1, 2}, {1, 1}, {0, 1}});
    CHECK(shows(editor, ". > v ./. ^ < ./. . . ."));
    stroke(editor, ">", {{0, 1}});
    CHECK(shows(editor, ". v v ./. ^ < ./. . . ."));
}

TEST_CASE("The mirror paints both sides, and turns a belt round") {
    LevelEditor editor = smallEditor();
    editor.isMirrored = true;
    stroke(editor, "m", {{0, 0}});
    stroke(editor, ">", {{2, 0}, {2, 1}});
    CHECK(shows(editor, "m . . m/. . . ./> > < <"));
}

TEST_CASE("Two clicks make a portal, and a click on an end takes that away") {
    LevelEditor editor = smallEditor();
    for (const Cell cell : {Cell{2, 0}, Cell{0, 3}, Cell{2, 1}}) stroke(editor, "[", {cell});
    CHECK(shows(editor, ". . . ]1/. . . ./[1 [2 . ."));
    for (const Cell cell : {Cell{0, 2}, Cell{2, 0}, Cell{1, 0}}) stroke(editor, "[", {cell});
    CHECK(shows(editor, ". . ]2 ]1/[1 . . ./. [2 . ."));
}

TEST_CASE("Goals come and go with the terrain that is painted") {
    LevelEditor editor = smallEditor();
    stroke(editor, "=", {{1, 1}, {1, 2}});
    stroke(editor, "%", {{0, 0}});
    CHECK(goalsIn(editor) == std::vector<Goal>{{Terrain::Ice}, {Terrain::Relic, 4}});
    editor.change([](Level& level) { stepGoal(level, {Terrain::Ice}, -1); });
    stroke(editor, "~", {{2, 2}});
    CHECK(goalsIn(editor).front() == Goal{Terrain::Ice, 1});
    stroke(editor, ".", {{1, 1}, {1, 2}, {2, 2}});
    CHECK(goalsIn(editor) == std::vector<Goal>{{Terrain::Relic, 4}});
}

TEST_CASE("Whatever is drawn reads back from its file, and undo returns to the start") {
    Random random(1);
    for (int round = 0; round < 20; ++round) {
        Level start = blankLevel();
        start.card = {"level", "Level", "", ""};
        LevelEditor editor(start);
        for (int change = 0; change < 60; ++change) {
            changeAtRandom(editor, random);
            const std::string file = toLevelFile(editor.level());
            INFO(file);
            REQUIRE(parseUncheckedLevel(file, "") == editor.level());
        }
        while (editor.canUndo()) editor.undo();
        REQUIRE(editor.level() == start);
    }
}

TEST_CASE("An assessment agrees with a rating, and tells easy from fiendish") {
    Level level = journeyLevel(31);
    const Assessment found = finished(assessInSteps(level, Effort::Quick));
    const Rating rating = rate({level}, {.seeds = 12}, [](int /*steps*/) {}).front();
    CHECK(found.random.percentWon() < found.casual.percentWon());
    CHECK(std::abs(found.casual.percentWon().value() - 100 * rating.casualWins) < 30);
    level.rules.moveLimit = 4;
    CHECK(finished(assessInSteps(level, Effort::Quick)).difficulty() == Difficulty::Fiendish);
    level.rules.moveLimit = 60;
    CHECK(finished(assessInSteps(level, Effort::Quick)).difficulty() == Difficulty::Easy);
}

TEST_CASE("The heat map finds the cell that nothing reaches") {
    const Level level = parseLevel("moves: 6\ngoal: stone\n......--\n......--\n......--\n......--\n"
                                   "......--\n--------\n-------h\n",
                                   "");
    const HeatMap heat = finished(assessInSteps(level, Effort::Quick)).heat;
    CHECK(heat.isMostlyMissed({6, 7}));
    CHECK_FALSE(heat.isMostlyMissed({2, 2}));
    CHECK(heat.latenessAt({2, 2}) < heat.latenessAt({4, 0}));
}

TEST_CASE("Tuning gives the moves and stars of the difficulty that is wanted") {
    Level level = journeyLevel(31);
    const Difficulty wanted = GENERATE(Difficulty::Easy, Difficulty::Hard);
    const Tuning tuning = finished(tuneInSteps(level, wanted));
    level.rules.moveLimit = tuning.moveLimit.value();
    CHECK(finished(assessInSteps(level, Effort::Quick)).difficulty() == wanted);
    CHECK((0 < tuning.stars.two && tuning.stars.two < tuning.stars.three));
}

TEST_CASE("Tuning says which difficulty it reached, when no limit gives the one wanted") {
    Level level = blankLevel();
    level.rules.goals.add({Goal::Points{}, 1}); // Any first move wins.
    const Tuning tuning = finished(tuneInSteps(level, Difficulty::Hard));
    CHECK(tuning.moveLimit == 1);
    CHECK(tuning.reached == Difficulty::Easy);
}

TEST_CASE("The largest level is assessed in a bounded number of steps") {
    Level level = blankLevel();
    level.layout = resized(level.layout, {levelSides.most, levelSides.most});
    level.rules.colours = fewestColours;
    level.rules.moveLimit = levelMoveLimits.most;
    level.rules.goals.add({Goal::Colour{'r'}, goalAmounts.most});
    const Steps<Assessment> steps = assessInSteps(level, Effort::Quick);
    int count = 1;
    while (!steps()) ++count;
    CHECK(count < 400);
}

} // namespace gemline::test
