#include "core/grid/rules/Portals.hpp"
#include "core/grid/text/LevelText.hpp"
#include "core/save/format/SavedGame.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"
#include "support/Turns.hpp"

namespace gemline::test {
namespace {

Level randomLevel(Random& random) {
    constexpr auto words = std::to_array<std::string_view>(
        {"-", "~", "=", "s", "h", "&", "&~", "m", "s~", "$", "+", "@"});
    const int density = 10 + random.below(35);
    std::vector<std::vector<LevelCell>> rows(static_cast<std::size_t>(4 + random.below(6)));
    const int width = 4 + random.below(6);
    for (auto& row : rows) {
        while (std::ssize(row) < width) {
            row.push_back(parseLevelCell(
                random.below(100) < density ? words.begin()[random.below(words.size())] : "."));
        }
    }
    Level level{{}, levelRules, boardOfCells(rows)};
    level.rules.colours = 4 + random.below(3);
    level.rules.moveLimit = 25;
    level.rules.refilledWaves = random.below(2) == 0 ? 2 : 20;
    level.rules.goals.add({Goal::Colour{'r'}, 40});
    return level;
}

/// Something fixed is above it, and no gem is left that could slide in.
bool hasReasonToBeEmpty(const Board& board, Cell cell) {
    for (const int side : {-1, 1}) {
        const Cell source{cell.row - 1, cell.col + side};
        if (board.size().contains(source) && board.at(source).isFreeGem()) return false;
    }
    while (--cell.row >= 0) {
        if (!board.at(cell).isEmpty() && !board.at(cell).isGap()) return !board.at(cell).canMove();
    }
    return false;
}

void checkAtRest(const Board& board) {
    board.size().forEachCell([&](Cell cell) {
        if (board.at(cell).isEmpty()) REQUIRE(hasReasonToBeEmpty(board, cell));
        if (board.at(cell).terrain == Terrain::Relic) REQUIRE_FALSE(isAtBottom(board, cell));
    });
}

void checkMovesAreListedOnce(const GridPosition& position) {
    int legal = 0;
    position.board.size().forEachCell([&](Cell cell) {
        for (const Direction direction : allOf<Direction>())
            legal += position.isLegal({cell, direction}) ? 1 : 0;
    });
    REQUIRE(2 * position.legalMoves().size() == legal);
}

} // namespace

TEST_CASE("Ice melts a layer when its gem is cleared") {
    CHECK(after("r~ r= g~ r", "1 4 left") == ". ~ . g");
}

TEST_CASE("Stone breaks from a match beside it and from a blast") {
    CHECK(after("r r g r/s h y s", "1 4 left") == ". . . g/. s y s");
    CHECK(after("r* r g r b h s", "1 4 left") == ". . . . . s .");
}

TEST_CASE("A chained gem matches but cannot move or fall") {
    CHECK(after("r& r g r", "1 4 left") == ". . . g");
    CHECK_FALSE(parseLevelRows({"r r g r&"}).hasMoves());
    CHECK(after("- b& - -/r r g r", "2 4 left") == "- b& - -/. . . g");
}

TEST_CASE("A relic falls and leaves at the bottom and no blast harms it") {
    CHECK(after("$ - - -/r r g r", "2 4 left") == ". - - -/. . . g");
    CHECK(after("- $ - -/r+ r g r/b y b y/- g - -", "2 4 left") ==
          "- . - -/. . . g/. $ b y/- g - -");
    CHECK(after("r r $ r/b y b y", "1 4 left") == ". . . $/b y b y");
}

TEST_CASE("Moss spreads after a move that cleared none of it") {
    CHECK(after("r r g r b m", "1 4 left") == ". . . g m m");
    CHECK(after("m r r g r b m", "1 5 left") == ". . . . g b m");
}

TEST_CASE("Gems fall past gaps and slide in under a roof") {
    CHECK(after("b - - -/- - - -/r r g r", "3 4 left") == ". - - -/- - - -/b . . g");
    CHECK(after("b& y - -/r r g r", "2 4 left") == "b& . - -/. y . g");
    CHECK(after("- o - -/b& y - -/r r g r/p w p w", "3 4 left") ==
          "- . - -/b& . - -/o y . g/p w p w");
}

TEST_CASE("Winning turns the moves left into specials that go off") {
    Level level{{}, levelRules, parseLevelRows(rowsOf("r r g r/. . . ./. . . ./. . . ."))};
    level.rules.moveLimit = 5;
    level.rules.goals.add({Goal::Colour{'r'}, 3});
    level.rules.stars = {1200, 1'000'000};
    GridGame game = level.deal(1);
    CHECK(game.position().stars() == 0);
    const GridTurn turn = game.play(swapOf("1 4 left"));
    const Wave& charge = *std::ranges::find(turn.waves, true, &Wave::isFinale);
    CHECK(charge.changed.size() == 4);
    CHECK(charge.points == 1200);
    CHECK(game.position().board.specialCount() == 0);
    CHECK(game.position().stars() == 2);
    CHECK(game.position().legalMoves().empty());
}

TEST_CASE("Random play on random terrain keeps every invariant") {
    Random random(1);
    int moves = 0;
    int stuck = 0;
    for (int round = 0; round < 150; ++round) {
        const Level level = randomLevel(random);
        GridSession session = sessionOnLevel(level, random.next());
        GridGame game = session.history.start();
        REQUIRE_FALSE(game.position().board.hasMatch());
        for (; !game.position().isOver(); ++moves) {
            checkMovesAreListedOnce(game.position());
            const Swap move = randomMove(game.position(), random);
            checkTurn(game, move);
            checkAtRest(game.position().board);
            session.history.playUnrecorded(move);
        }
        stuck += game.position().isClosed() ? 0 : 1;
        REQUIRE(std::get<GridSession>(parseSavedGame(toSavedGame(session), "")).position() ==
                game.position());
    }
    CHECK(moves > 2000);
    CHECK(stuck < 30); // Only where moss and gaps leave no room for any move.
}

} // namespace gemline::test
