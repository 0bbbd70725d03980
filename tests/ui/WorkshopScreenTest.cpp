#include "core/grid/text/LevelText.hpp"

#include "support/Catch.hpp"
#include "support/GridTester.hpp"
#include "support/TourOfWorkshop.hpp"
#include "ui/grid/board/Timeline.hpp"

#include <set>

namespace gemline::test {
namespace {

class WorkshopTester : public Tester {
public:
    void beginBlank() { clickEach({"grid.choose", "workshop", "new", "blank"}); }

    const KeptLevel& kept() {
        look();
        return profile().levels().at(0);
    }
    std::string wordAt(Cell cell) { return toString(cellOf(kept().level.layout, cell)); }
    [[nodiscard]] std::filesystem::path fileOf(const KeptLevel& level) const {
        return data() / "levels" / (level.id + ".txt");
    }

    void drag(Cell from, Cell to) {
        const auto board = ui::BoardGeometry::fit({8, 8}, placeOf("board"));
        point(ui::Pointer::Action::Press, board.pointAt(ui::placeOf(from)));
        point(ui::Pointer::Action::Move, board.pointAt(ui::placeOf(to)));
        point(ui::Pointer::Action::Release, board.pointAt(ui::placeOf(to)));
    }
};

} // namespace

TEST_CASE("Every stroke in the Workshop is in the level's file, by mouse or by finger") {
    WorkshopTester tester;
    if (GENERATE(false, true)) tester.useTouch();
    tester.beginBlank();
    CHECK(tester.profile().levels().empty());
    tester.drag({2, 1}, {2, 6});
    const Level stored = parseLevel(bytesOf(tester.fileOf(tester.kept())), "");
    CHECK(stored.layout.countOf(Terrain::Ice) == 6);
    CHECK(stored.rules.goals.include({Terrain::Ice}));
    tester.click("undo");
    CHECK(tester.wordAt({2, 1}) == ".");
}

TEST_CASE("The Workshop is worked by the keyboard alone") {
    WorkshopTester tester;
    tester.beginBlank();
    tester.press(Key::PageDown, 2);
    tester.press(Key::Down);
    tester.press(Key::Space);
    for (int step = 0; step < 2; ++step) tester.press({Key::Right, false, true});
    tester.press(Key::Backspace);
    CHECK(tester.wordAt({1, 0}) + tester.wordAt({1, 1}) + tester.wordAt({1, 2}) == "ss.");
}

TEST_CASE("A fault is marked on its cell and told in words, and keeps the level from being tried") {
    WorkshopTester tester;
    tester.beginBlank();
    tester.click("brush.$");
    tester.drag({7, 3}, {7, 3});
    CHECK(tester.sees("This relic is already at the bottom."));
    CHECK(tester.countOf("glyph_warning.png") == 1);
    tester.press(Key::T);
    CHECK(tester.has("try"));
}

TEST_CASE("A level is rated as it is drawn, and one button sets its moves and stars") {
    WorkshopTester tester;
    tester.beginBlank();
    tester.drag({3, 1}, {3, 6});
    tester.waitUntil([&] { return tester.has("verdict"); });
    CHECK(tester.seesExactly("Easy"));
    tester.clickEach({"difficulty", "tune.fiendish"});
    tester.waitUntil([&] { return tester.kept().level.rules.stars.areSet(); });
    CHECK(tester.kept().level.rules.moveLimit < 8);
    tester.waitUntil([&] { return !tester.sees("Easy How often"); });
}

TEST_CASE("A try waits for the difficulty that was chosen") {
    WorkshopTester tester;
    tester.beginBlank();
    tester.click("brush.s");
    tester.drag({7, 0}, {7, 7});
    tester.clickEach({"difficulty", "tune.hard", "done", "try"});
    tester.waitUntil([&] { return tester.has("restart"); });
    CHECK(tester.kept().level.rules.stars.areSet());
}

TEST_CASE("A try has fresh gems, and the way back keeps the brush and the undos") {
    WorkshopTester tester;
    tester.beginBlank();
    tester.click("brush.s");
    tester.drag({7, 0}, {7, 7});
    std::set<Seed> seeds;
    for (int round = 0; round < 2; ++round) {
        tester.press(Key::T);
        CHECK(tester.has("restart"));
        tester.press(Key::T);
        seeds.insert(tester.savedGrid().seed);
    }
    CHECK(seeds.size() == 2);
    CHECK(tester.control("brush.s").isOn == true);
    CHECK(tester.profile().unfinished(GameKind::Grid).empty());
    tester.click("undo");
    CHECK(tester.wordAt({7, 0}) == ".");
}

TEST_CASE("A file that is edited outside is read again on Retry, and followed by the Workshop") {
    WorkshopTester tester;
    tester.profile().addLevel({.level = parseLevel(hopelessLevel, "hope.txt")});
    const std::filesystem::path file = tester.fileOf(tester.kept());
    tester.app().play({playedOn(sessionOn(tester.kept()))});
    tester.waitUntil([&] { return tester.has("replay"); });
    tester.wait(3);
    writeFileAtomically(file, "moves: 2\ngoal: red 9\n...\n.q.\n...\n");
    tester.press(Key::R);
    CHECK(tester.sees("See its line 4."));
    writeFileAtomically(file, "moves: 77\ngoal: red 9\n....\n....\n....\n");
    tester.press(Key::R);
    tester.waitUntil([&] { return tester.seesExactly("77"); });

    tester.click("edit");
    writeFileAtomically(file, "moves: 555\ngoal: red 9\n....\n....\n....\n");
    tester.app().handle(ui::FocusGained{});
    tester.waitUntil([&] { return tester.sees("555 moves"); });
}

TEST_CASE("My Levels copies, renames, and deletes with an undo") {
    WorkshopTester tester;
    const std::string id = tester.profile().addLevel(wonByAuthor(easyKeptLevel("Pond")));
    tester.app().goToMyLevels({id});
    tester.click("rename");
    tester.type("Mill Pond");
    tester.press(Key::Enter);
    tester.click("copy");
    CHECK((tester.seesExactly("Mill Pond") && tester.seesExactly("Copy of Mill Pond")));
    tester.clickEach({"level." + id, "delete"});
    CHECK(tester.profile().level(id) == nullptr);
    tester.click("undo");
    CHECK(tester.profile().level(id)->authorsGame);
}

TEST_CASE("A shared level opens at its card for a friend, who keeps it and may race its author") {
    WorkshopTester author;
    const KeptLevel won = wonByAuthor(easyKeptLevel("Pond"));
    author.app().goToMyLevels({author.profile().addLevel(won)});
    author.click("share");

    WorkshopTester other;
    for (int time = 0; time < 2; ++time) other.app().openCode("Try this! " + author.clipboard());
    other.waitUntil([&] { return other.has("race"); });
    CHECK(other.sees("The author's score to beat: " + grouped(authorsScore(won).value())));
    CHECK((other.profile().levels().size() == 1 && other.kept().isFriends));
    other.click("race");
    CHECK(other.sees("The result to beat"));
}

TEST_CASE("A level's text can be pasted, and a faulty one is refused with its line") {
    WorkshopTester tester;
    tester.app().handle(ui::Typed{"moves: 3\ngoal: ice\n....\n....\n....\n", true});
    CHECK(tester.sees("That level cannot be played. See its line 2."));
    CHECK(tester.profile().levels().empty());
    tester.app().handle(ui::Typed{"title: Pasted\n" + std::string(easyLevel), true});
    CHECK((tester.has("play") && tester.kept().level.card.title == "Pasted"));
}

TEST_CASE("The Expedition's next level is made while this one is played") {
    Tester tester;
    tester.clickEach({"grid.choose", "expedition.play", "play", "play"});
    CHECK(tester.sees("Expedition 1"));
    tester.waitUntil(
        [&] { return tester.app().preparedLevels().ready({Mode::Expedition, 2}) != nullptr; });
    tester.app().start({.mode = Mode::Expedition, .level = 2});
    tester.app().advance(0);
    CHECK_FALSE(tester.app().isWaiting());
    CHECK(tester.sees("Expedition 2"));
}

TEST_CASE("The calendar offers the level of the day beside the board") {
    Tester tester;
    tester.clickEach({"daily", "level"});
    CHECK((tester.sees("Level of the day") && tester.has("goal.0")));
}

TEST_CASE("Each mechanic is heard, and is explained the first time that it is met") {
    const auto [picture, sound, words] = GENERATE(table<const char*, ui::Sound, const char*>({
        {"r]1 r g r - b[1/. . . . - -/. . . . - -", ui::Sound::Portal, "comes out of its twin"},
        {"r r g r/. . . ./b> y> o> p>", ui::Sound::Belt, "a belt carries"},
        {"r r g r - w!4/. . . . - -/. . . . - -", ui::Sound::Fuse, "gem with a fuse"},
        {"r r g r - w?1/. . . . - -/. . . . - -", ui::Sound::Spring, "gem with a fuse"},
    }));
    Level level{{}, levelRules, parseLevelRows(rowsOf(picture))};
    level.rules.moveLimit = 9;
    level.rules.goals.add({Goal::Colour{'r'}, 900});
    GridTester tester(sessionOnLevel(level, 1));
    tester.clickBoth("1 4 left");
    tester.wait(8);
    CHECK(tester.heard({sound}));
    CHECK(tester.sees(words));
}

TEST_CASE("A gem that passes a portal is never seen between its ends") {
    GridGame game({{.refill = false}, parseLevelRows(rowsOf("b[1 - - - r]1 r g r"))}, Random(1));
    ui::Timeline timeline(game.position().board);
    const ui::GemId gem = timeline.poseAt({0, 0}).value().id;
    timeline.addSwap(swapOf("1 8 left"));
    timeline.addOutcome(game.play(swapOf("1 8 left")));
    std::set<float> columns;
    while (timeline.advance({0.01F, 0.01F}, [](const ui::Phase& /*phase*/) {}))
        columns.insert(timeline.poseOf(gem).value().place.x);
    CHECK(columns == std::set<float>{0, 4});
}

} // namespace gemline::test
