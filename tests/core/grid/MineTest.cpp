#include "core/codes/ChallengeCode.hpp"
#include "core/grid/rules/Shaft.hpp"
#include "core/grid/search/Hint.hpp"
#include "core/grid/search/LevelPlayers.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"
#include "support/Turns.hpp"

namespace gemline::test {
namespace {

GridGame smallMine(std::string_view picture) {
    GridRules rules = mineRules;
    rules.refill = rules.reshuffle = false;
    rules.digging.line = 3;
    rules.digging.rowsADescent = 1;
    return {{rules, parseLevelRows(rowsOf(picture))}, Random(1)};
}

struct Means {
    double depth = 0;
    double moves = 0;
};

template <class Choose>
Means meansOver(int games, Choose choose) {
    Means means;
    for (int seed = 1; seed <= games; ++seed) {
        GridGame game = dealMine(mineRules, Random(static_cast<Seed>(seed)));
        while (!game.position().isOver()) game.playUnrecorded(choose(game.position()));
        means.depth += static_cast<double>(game.position().progress.score) / games;
        means.moves += static_cast<double>(game.position().progress.moves) / games;
    }
    return means;
}

void checkTuningOver(int games, int hintedGames) {
    Random random(1);
    const Means byChance = meansOver(games, [&](const auto& at) { return randomMove(at, random); });
    const Means atEase = meansOver(games, [&](const auto& at) { return casualMove(at, random); });
    const Means hinted = meansOver(hintedGames, [](const auto& at) { return hintFor(at).value(); });
    CAPTURE(byChance.depth, byChance.moves, atEase.depth, atEase.moves, hinted.depth, hinted.moves);
    // At four seconds a move, five to ten minutes.
    CHECK((atEase.moves >= 75 && atEase.moves <= 150));
    CHECK(hinted.depth >= 2 * byChance.depth);
}

} // namespace

TEST_CASE("The Mine descends when its line is reached, and pays in depth and moves") {
    GridGame game = smallMine("b y b y/r r g r/_ _ _ o/h h h h");
    game.play(swapOf("2 4 left"));
    const GridPosition& position = game.position();
    CHECK(position.progress.score == mineRules.digging.metresARow);
    CHECK(position.movesLeft() == mineRules.moveLimit - 1 + mineRules.digging.movesADescent);
    CHECK(position.board.at(Cell{2, 0}).terrain == Terrain::HardStone);
    CHECK(layerOf(position.board.at(Cell{3, 0}).terrain) == Layer::Block);
}

TEST_CASE("A treasure earns moves, and a block that is left holds the Mine back") {
    GridGame game = smallMine("b y b y/r r g r/{ _ _ _/h h h h");
    game.play(swapOf("2 4 left"));
    CHECK(game.position().progress.score == 0);
    CHECK(blocksAboveLine(game.position()) == 1);
    CHECK(game.position().progress.movesEarned == mineRules.digging.movesATreasure);
}

TEST_CASE("Every turn in the Mine is told in full, and its game goes as a challenge") {
    GridSession session = newSession(GridSetup{.mode = Mode::Mine, .seed = 5});
    Random random(1);
    for (GridGame game = session.history.start(); !game.position().isOver();) {
        const Swap move = casualMove(game.position(), random);
        checkTurn(game, move);
        session.play(move);
    }
    CHECK(session.position().progress.score > 0);
    CHECK(session.variant() == variantFor({.mode = Mode::Mine}));
    const GridSession opened =
        openChallenge(findCode(std::get<std::string>(challengeCodeOf(session, ""))));
    CHECK(opened.challenge->game->position() == session.position());
}

TEST_CASE("A casual game of the Mine lasts five to ten minutes, and the hint digs twice as deep as "
          "chance") {
    checkTuningOver(30, 2);
}

TEST_CASE("The Mine's tuning holds over many games (very slow)", "[slow]") {
    checkTuningOver(400, 60);
}

} // namespace gemline::test
