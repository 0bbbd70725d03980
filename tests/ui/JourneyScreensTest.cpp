#include "core/grid/search/TeachingMoves.hpp"
#include "core/standing/StarRewards.hpp"
#include "ui/draw/Frames.hpp"

#include "core/grid/text/LevelText.hpp"
#include "support/Catch.hpp"
#include "support/GridTester.hpp"
#include "support/TourOfJourney.hpp"

namespace gemline::test {

TEST_CASE(
    "A level's card comes before it, with its goals, lesson and best, and never before a retry") {
    Tester tester;
    tester.profile().record(journeyWins(11, 1));
    tester.app().goFromTitle(ui::to::Map{11});
    tester.click("level.11");
    for (const char* words :
         {"Sunken Treasure", "Bring down the relics", "Best 5,000", "Next star at"})
        CHECK_THAT(tester.screen(), says(words));
    tester.click("play");
    CHECK(tester.has("board"));
    tester.app().startAnotherLike(newLevel(11));
    CHECK(tester.has("board"));
}

TEST_CASE("After a first win the portrait walks to the next stop, whose card then opens") {
    GridTester tester(newLevel(1));
    tester.profile().save(wonLevel(1));
    tester.app().play({tester.savedGrid()});
    tester.awaitResult();
    tester.click("next");
    CHECK((tester.placeOf("walker").centre() - tester.placeOf("level.1").centre()).length() < 1);
    tester.wait(1.5F);
    CHECK((tester.placeOf("walker").centre() - tester.placeOf("level.2").centre()).length() < 1);
    tester.wait(0.5F);
    CHECK(tester.sees("Stalactites"));
}

TEST_CASE("A world's rival waits until its last level is won, and the duel there is not rated") {
    Tester tester;
    tester.app().noteTaught("versus");
    tester.profile().record(journeyWins(29, 1));
    tester.app().goFromTitle(ui::to::Map{30});
    tester.click("rival");
    CHECK(tester.sees("Win level 30"));

    VersusSession duel =
        newSession(VersusSetup{against(rivalOfArena("desert")).players, 1, "desert"});
    CHECK(duel.position().grid.board.countOf(Terrain::Stone) > 0);
    while (!duel.isOver()) duel.play(chooseMove(Opponent::Greedy, duel.position()));
    tester.profile().save(duel);
    CHECK(std::get<VersusSession>(parseSavedGame(toSavedGame(duel), "")).position() ==
          duel.position());
    CHECK(rematch(duel).position().grid.board.hasTerrain());
    const DuelStanding& duels = tester.profile().standing().duels();
    CHECK(duels.rating(GameKind::Grid).games() == 0);
    CHECK(duels.arenasWon().contains("desert") == (duel.winner() == Seat::One));
}

TEST_CASE("Every world's arena is played to its last round") {
    for (int level = 10; level <= journeyLength(); level += 10) {
        VersusSession duel =
            newSession(VersusSetup{.seed = 2, .arena = journeyLevel(level).card.world});
        REQUIRE(duel.position().grid.board.hasTerrain());
        while (!duel.isOver()) duel.play(chooseMove(Opponent::Greedy, duel.position()));
        CHECK(duel.position().turnsLeft() == 0);
    }
}

TEST_CASE("In an arena a hit on terrain is a point, as a gem is") {
    VersusGame game(
        versusOn({{.refill = false}, parseLevelRows(rowsOf("r~ r g r b b y b/s . . . . . . ."))},
                 {}, Seat::One),
        Random(1));
    CHECK(game.play(swapOf("1 4 left")).points == 3 + 2);
}

TEST_CASE("Stars set jewels and earn a set of gems, which the board then shows") {
    Tester tester;
    tester.profile().record(journeyWins(29, 2));
    tester.app().goFromTitle(ui::to::Crown{});
    CHECK(tester.countOf("crown_jewel_2.png") == 1);
    CHECK(tester.countOf("crown_jewel_3.png") == 0);
    tester.click("reward.sea");
    CHECK(tester.sees("Earn 2 more stars"));
    tester.profile().record(journeyWins(30, 2));
    tester.click("reward.sea");
    tester.app().play({newLevel(1)});
    tester.wait(1);
    CHECK(tester.countOf("gems_sea_red.png") > 0);
    CHECK_FALSE(tester.sees(ui::Sprite::Red));
}

TEST_CASE("The gems in high contrast are there from the start") {
    Tester tester;
    tester.click("settings");
    CHECK_FALSE(tester.has("gems.sea"));
    tester.click("gems.contrast");
    CHECK(tester.profile().settings().gemSet == "contrast");
}

TEST_CASE("The Journey ends with the rivals, the crown and the credits") {
    Tester tester;
    tester.app().goFromTitle(ui::to::JourneyWon{});
    tester.wait(4);
    CHECK(tester.countOf("rival_expert_pleased.png") == 1);
    tester.click("next");
    CHECK(tester.countOf("crown.png") == 1);
    tester.wait(1);
    tester.click("next");
    CHECK(tester.sees("S. Christian Collins"));
}

TEST_CASE("The first move that is taught serves the goal, and a laid-out move is the level's own") {
    for (Seed seed = 1; seed <= 20; ++seed) {
        GridGame game = journeyLevel(1).deal(seed);
        const auto collectedBy = [&](Swap move) {
            const Wave wave = GridGame(game).play(move).waves.front();
            return std::ranges::count_if(game.position().rules.goals, [&](const Goal& goal) {
                return !cellsCollectedFor(goal, wave).empty();
            });
        };
        const SwapList legal = game.position().legalMoves();
        CHECK((collectedBy(plainestMove(game.position())) > 0) ==
              std::ranges::any_of(legal, collectedBy));

        game = journeyLevel(4).deal(seed);
        CHECK_FALSE(game.play(laidOutMove(game.position(), journeyLevel(4).layout).value())
                        .waves.front()
                        .created.empty());
    }
}

TEST_CASE("The frame follows a board's shape") {
    Recorder recorder;
    recorder.begin(1, {});
    // An L, which has five outer corners.
    ui::drawFrame(recorder, "pictures/frame_cavern.png", {0, 0, 200, 200}, 10, {2, 2},
                  [](Cell cell) { return BoardSize{2, 2}.contains(cell) && cell != Cell{0, 1}; });
    const auto isSquare = [](const auto& piece) { return piece.rect.width == piece.rect.height; };
    CHECK(std::ranges::count_if(recorder.namedPictures(), isSquare) == 5);
    for (const auto& piece : recorder.namedPictures()) CHECK_FALSE(piece.rect.contains({195, -5}));
}

TEST_CASE("The calendar shows par before the Daily is played") {
    Tester tester;
    tester.click("daily");
    const std::string par = grouped(newSession(GridSetup{.mode = Mode::Daily}).par);
    tester.waitUntil([&] { return tester.seesExactly(par); });
    CHECK(tester.profile().unfinished(GameKind::Grid).empty());
}

} // namespace gemline::test
