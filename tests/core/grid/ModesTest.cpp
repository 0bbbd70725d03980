#include "core/grid/rules/Deal.hpp"
#include "core/grid/search/Hint.hpp"
#include "core/system/Date.hpp"

#include "core/grid/text/LevelText.hpp"
#include "core/save/format/SavedGame.hpp"
#include "support/Catch.hpp"
#include "support/Games.hpp"

namespace gemline::test {

using namespace std::chrono_literals;

namespace {

/// Of 200 cramped boards, how many have no move left after one.
int deadEnds(const GridRules& rules, int stage = 1) {
    Random random(1);
    int count = 0;
    for (int round = 0; round < 200; ++round) {
        const Board board = dealBoard(4, 4, rules.colours, random);
        GridGame game({rules, board, {.stage = stage}}, Random(random.next()));
        game.play(randomMove(game.position(), random));
        count += game.position().board.hasMoves() ? 0 : 1;
    }
    return count;
}

} // namespace

TEST_CASE("A seed deals the same board everywhere") {
    CHECK(pictureOf(newSession(GridSetup{.height = 4, .width = 5, .seed = 1}).position().board) ==
          "opowr/boyyg/pwygp/ypwyy");
}

TEST_CASE("Plain has four colours and no specials or stages") {
    const GridSession game = playedOn(newSession(GridSetup{.plain = true, .seed = 1}), 100);
    CHECK(pictureOf(game.position().board).find_first_not_of("rgby/") == std::string::npos);
    CHECK(game.position().progress.stage == 1);
    CHECK(game.title() == "Plain");
    CHECK(setupLike(game).plain);
}

TEST_CASE("A full bar gains a stage which multiplies the points") {
    GridPosition position{rulesFor(GridSetup{}), boardOf("rrbr/gyob")};
    position.rules.refill = false;
    position.progress = {.stage = 3, .stageGems = 97};
    CHECK(position.stageTarget() == 100);
    GridGame game(position, Random(1));
    CHECK(game.play(swapOf("1 4 left")).stagesGained == 1);
    CHECK(game.position().progress.score == 90);
    CHECK(game.position().progress.stageGems == 0);
}

TEST_CASE("The stage multiplies bonuses too and one move can gain several") {
    GridGame game({{.specials = true, .refill = false, .stageBar = {.firstGems = 2}},
                   boardOf("bryb/rgrr"),
                   {.stage = 3}},
                  Random(1));
    CHECK(game.play(swapOf("1 2 down")).stagesGained == 2);
    CHECK(game.position().progress.score == std::int64_t{4 * 10 + 40} * 3);
}

TEST_CASE("The first stage has all its redraws and later ones lose them") {
    const GridRules rules{.stageBar = {.firstGems = 60, .redraws = 4, .redrawsLost = 4}};
    CHECK(deadEnds(rules, 1) < deadEnds({}) / 2);
    CHECK(deadEnds(rules, 2) == deadEnds({}));
}

TEST_CASE("A dead board is not shuffled after the last move") {
    CHECK(deadEnds({.reshuffle = true, .moveLimit = 2}) == 0);
    CHECK(deadEnds({.reshuffle = true, .moveLimit = 1}) == deadEnds({}));
}

TEST_CASE("Classic outlasts plain rules but still ends", "[slow]") {
    std::vector<int> lengths;
    for (Seed seed = 0; seed < 101; ++seed) {
        const GridSession game = playedOn(newSession(GridSetup{.seed = seed}), 5000);
        REQUIRE(game.ending() == Ending::NoMoves);
        lengths.push_back(game.position().progress.moves);
    }
    std::ranges::sort(lengths);
    CHECK(lengths[10] > 3 * 71); // Nine games in ten last three times as long as a plain one.
    checkWithin(lengths[50], {300, 450});
}

TEST_CASE("Zen shuffles a dead board and never ends") {
    GridSession game = newSession(GridSetup{.mode = Mode::Zen, .height = 4, .width = 4, .seed = 1});
    Random random(1);
    int shuffles = 0;
    for (int move = 0; move < 300; ++move) {
        shuffles += game.history.play(randomMove(game.position(), random)).shuffled ? 1 : 0;
        REQUIRE_FALSE(game.isOver());
    }
    CHECK(shuffles > 10);
}

TEST_CASE("The clock starts at the first move and allows no undo") {
    GridSession game = newSession(GridSetup{.mode = Mode::Timed, .seed = 1});
    game.spend(10s);
    CHECK(game.timeLeft() == 60s);
    game = playedOn(game, 1);
    CHECK_FALSE(game.canUndo());
    game.spend(game.timeLeft() - 1ms);
    CHECK_FALSE(game.isOver());
    game.spend(1h);
    CHECK(game.ending() == Ending::TimeUp);
}

TEST_CASE("Big matches earn time up to a limit") {
    GridRules rules = rulesFor(GridSetup{.mode = Mode::Timed, .specials = false});
    rules.refill = rules.reshuffle = false;
    const auto earned = [&](std::string_view picture) {
        GridSession game = sessionOn(picture, rules);
        game.history.play(swapOf("1 3 down"));
        return game.position().progress.secondsEarned;
    };
    CHECK(earned("byrb/rrgy") == 0);
    CHECK(earned("byrby/rrgrr") == 2);
    CHECK(earned("ggrgg/rrgrr") == 5);
    const GridSession marathon =
        playedOn(newSession(GridSetup{.mode = Mode::Timed, .seed = 1}), 400);
    CHECK(marathon.timeLeft() == 180s);
}

TEST_CASE("Daily is thirty moves on the date's board with the hints' score as par", "[slow]") {
    GridSession game = newSession(GridSetup{.mode = Mode::Daily, .height = 5, .seed = 2026'12'25});
    CHECK(game.title() == "Daily 2026-12-25");
    CHECK(game.position().board.grid().height() == 8);
    while (const auto move = hintFor(game.position())) game.history.play(*move);
    CHECK(game.history.played() == 30);
    CHECK(game.ending() == Ending::OutOfMoves);
    CHECK(game.position().progress.score == game.par);
    const auto before = static_cast<Seed>(today().number);
    const Seed seed = newSession(GridSetup{.mode = Mode::Daily}).seed;
    CHECK((seed == before || seed == static_cast<Seed>(today().number)));
}

TEST_CASE("A loaded board settles without scoring") {
    const std::string picture =
        GENERATE("rrrr/gxbx/ygbr/xxxx", "xxx/xxx", "r", "rrrrrrrr", "yrb/bry");
    const GridSession game = sessionOnBoard(gridOf(picture), {.seed = 1}).session;
    const Board& board = game.position().board;
    CHECK(game.position().progress == Progress{});
    CHECK(board.gemCount() == board.grid().height() * board.grid().width());
    CHECK_FALSE(board.hasMatch());
    CHECK(board.specialCount() == 0);
}

TEST_CASE("A loaded board at rest is kept and refilled with the colours it needs") {
    const GridSession game = sessionOnBoard(gridOf("yrb/bry"), {}).session;
    CHECK(pictureOf(game.position().board) == "yrb/bry");
    CHECK(game.ending() == Ending::NoMoves);
    CHECK(game.position().rules.colours == 4);
    CHECK(sessionOnBoard(gridOf("yrb/bpy"), {}).session.position().rules.colours == 6);
    CHECK_FALSE(sessionOnBoard(gridOf("yrb/bry"), {.mode = Mode::Zen}).session.isOver());
    CHECK(sessionOnBoard(gridOf("rg/by"), {.mode = Mode::Zen}).session.isOver());
}

TEST_CASE("Undo marks a game as assisted and takes back its ending") {
    GridSession game = playedOn(newSession(GridSetup{.seed = 1}), 2);
    game.retire();
    CHECK(game.ending() == Ending::Retired);
    game.undo();
    CHECK(game.isAssisted());
    CHECK(game.history.played() == 2);
    CHECK_FALSE(game.isOver());
}

TEST_CASE("A game that was ended or ran out of time takes no move") {
    GridSession game = newSession(GridSetup{.mode = Mode::Timed, .seed = 1});
    game.play(game.position().legalMoves()[0]);
    SECTION("Ended") {
        game.retire();
    }
    SECTION("Out of time") {
        game.spend(1h);
    }
    CHECK_THROWS_AS(game.play(game.history.position().legalMoves()[0]), std::invalid_argument);
    CHECK(game.history.played() == 1);
}

TEST_CASE("A board whose only move is two specials is played and an old save's is shuffled") {
    GridRules rules = rulesFor({.mode = GENERATE(Mode::Zen, Mode::Timed, Mode::Daily)});
    const Board board = boardOf("r+g+by/opwr/gbyo/pwrg");
    const auto isShuffled = [&] {
        Random random(1);
        return GridPosition{rules, board}.settle(random).shuffled.has_value();
    };
    REQUIRE(board.legalSwaps(Combos::On).size() == 1);
    CHECK_FALSE(isShuffled());
    rules.comboIsAMove = false;
    CHECK(isShuffled());
}

TEST_CASE("Terrain needs no goals and goals need no terrain") {
    const Board mossy = parseLevelRows(rowsOf("r r g r/b y o p/m o p y"));
    const GridSession endless =
        playedOn(GridSession({.id = 1, .mode = Mode::Zen},
                             History(GridGame({rulesFor({.mode = Mode::Zen}), mossy}, Random(1)))),
                 1);
    CHECK(endless.position().board.countOf(Terrain::Moss) == 2);
    CHECK(std::get<GridSession>(parseSavedGame(toSavedGame(endless), "")).position() ==
          endless.position());
    CHECK_FALSE(parseSaveLabel(toSavedGame(endless), "").isFinished);

    GridRules rules{.specials = true, .refill = false, .moveLimit = 5};
    rules.goals.add({Goal::Colour{'r'}, 3});
    const GridSession bare = playedOn(sessionOn("rrgr", rules, Mode::Journey));
    CHECK(std::get<GridSession>(parseSavedGame(toSavedGame(bare), "")).ending() == Ending::Won);
    CHECK(bare.position().stars() == 1);
}

} // namespace gemline::test
