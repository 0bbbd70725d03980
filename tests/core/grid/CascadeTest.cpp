#include "core/grid/rules/Deal.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"
#include "support/Turns.hpp"

namespace gemline::test {

TEST_CASE("A turn's events turn the old board into the new") {
    Random random(1);
    for (int round = 0; round < 120; ++round) {
        const GridRules rules =
            rulesFor(GridSetup{.mode = round % 2 == 0 ? Mode::Classic : Mode::Zen,
                               .colours = 4 + random.below(4),
                               .specials = round % 3 != 0});
        const int height = 1 + random.below(12);
        GridGame game({rules, dealBoard(height, 1 + random.below(12), rules.colours, random)},
                      random);
        for (int move = 0; move < 12 && !game.position().isOver(); ++move) {
            checkTurn(game, randomMove(game.position(), random));
        }
    }
}

TEST_CASE("A turn draws its new gems in the order of 1.0.0") {
    GridGame game({{.colours = 4}, boardOf("gbyb/rbgy/rygb/grbg")}, Random(1));
    const GridTurn turn = game.play(swapOf("4 2 left"));
    std::string drawn;
    for (const Spawn& gem : turn.waves.front().spawned) {
        drawn += std::to_string(gem.cell.row) + gem.tile.letter;
    }
    CHECK(drawn == "2b1b0y");
}

TEST_CASE("A cascade ends on the largest board with the fewest colours") {
    Random random(1);
    GridGame game({{.colours = 4, .specials = true}, dealBoard(32, 32, 4, random)}, random);
    for (int move = 0; move < 5; ++move) checkTurn(game, randomMove(game.position(), random));
}

TEST_CASE("A new board has no match and a move") {
    Random random(1);
    for (int round = 0; round < 1000; ++round) {
        const Board board = dealBoard(4 + round % 13, 4 + round / 13 % 13, 4 + round % 4, random);
        REQUIRE_FALSE(board.hasMatch());
        REQUIRE(board.hasMoves());
    }
}

TEST_CASE("A shuffle keeps the gems where it can and the specials always") {
    Random random(1);
    const auto sorted = [](std::string letters) {
        std::ranges::sort(letters);
        return letters;
    };
    const Board dead = boardOf("r+gby/byrg/rgby/byrg");
    const Board mixed = shuffled(dead, 4, random);
    CHECK(sorted(pictureOf(mixed)) == sorted(pictureOf(dead)));
    const Board recoloured = shuffled(boardOf("r*gb/yop"), 7, random);
    for (const Board& board : {mixed, recoloured}) {
        CHECK((board.hasMoves() && !board.hasMatch()));
        CHECK(board.specialCount() == 1);
    }
}

TEST_CASE("A shuffle that must recolour keeps to the game's colours") {
    Random random(1);
    for (int round = 0; round < 20; ++round) {
        const std::string picture = pictureOf(shuffled(boardOf("rgb/ybr"), 4, random));
        CHECK(picture.find_first_not_of("rgby/") == std::string::npos);
    }
}

TEST_CASE("Random plain play agrees with independent engines") {
    constexpr int games = 3000;
    Random random(1);
    double moves = 0;
    double legal = 0;
    double gems = 0;
    for (int round = 0; round < games; ++round) {
        const Random future(random.next());
        GridGame game({{}, dealBoard(8, 8, 7, random)}, future);
        for (; !game.position().isOver(); ++moves) {
            legal += game.position().legalMoves().size();
            game.playUnrecorded(randomMove(game.position(), random));
        }
        gems += static_cast<double>(game.position().progress.gemsCleared);
    }
    checkWithin(legal / moves, {5.96 - 0.08, 5.96 + 0.08});
    checkWithin(gems / moves, {4.12 - 0.03, 4.12 + 0.03});
    checkWithin(moves / games, {71 - 3.5, 71 + 3.5});
}

} // namespace gemline::test
