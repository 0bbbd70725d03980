#include "support/Catch.hpp"
#include "support/Games.hpp"

namespace gemline::test {
namespace {

/// Nothing refills, so that all that follows the move is known.
GridGame gameOn(std::string_view picture) {
    return {{{.specials = true, .refill = false}, boardOf(picture)}, Random(1)};
}

Wave firstWave(std::string_view picture, std::string_view move) {
    return gameOn(picture).play(swapOf(move)).waves.front();
}

/// The specials that a move makes, as "name row column".
std::string made(std::string_view picture, std::string_view move) {
    std::string text;
    for (const auto& [cell, tile] : firstWave(picture, move).created) {
        text += std::string(nameOf(tile.special)) + ' ' + std::to_string(cell.row + 1) + ' ' +
                std::to_string(cell.col + 1);
    }
    return text;
}

/// The board after the move, with each cell of its first wave crossed out.
std::string hit(std::string_view picture, std::string_view move) {
    Board board = boardOf(picture);
    board.exchange(swapOf(move));
    for (const PlacedTile& gem : firstWave(picture, move).cleared) {
        CHECK_FALSE(board.at(gem.cell).isEmpty());
        board.put(gem.cell, {});
    }
    return pictureOf(board);
}

} // namespace

TEST_CASE("Each shape makes its special where the player moved the gem") {
    CHECK(made("bry/rgr", "1 2 down").empty());
    CHECK(made("bryb/rgrr", "1 2 down") == "flame 2 2");
    CHECK(made("bryb/rgrr", "2 2 up") == "flame 2 2");
    CHECK(made("br/gr/ry/br", "3 1 right") == "flame 3 2");
    CHECK(made("brgy/yrbg/rgrr", "3 1 right") == "star 3 2");
    CHECK(made("brg/yrb/rgr/brg", "4 2 up") == "star 3 2");
    CHECK(made("byrby/rrgrr", "1 3 down") == "prism 2 3");
    CHECK(made("byrbyb/rrgrrr", "1 3 down") == "nova 2 3");
    CHECK(made("bybrbyb/rrrgrrr", "1 4 down") == "nova 2 4");
}

TEST_CASE("A star that the moved gem has no part in stands at its crossing") {
    CHECK(made("rrrb/rgby/rbgo/yypy", "4 4 left") == "star 1 1");
}

TEST_CASE("Five in a line make a prism even where a line crosses them") {
    CHECK(made("byrby/ybryb/rrgrr/bgrgb", "4 3 up") == "prism 3 3");
}

TEST_CASE("One swap can make a special at each end") {
    CHECK(made("grgg/rgrr", "1 2 down") == "flame 1 2flame 2 2");
}

TEST_CASE("Crossing lines count each cell once and a special earns its bonus") {
    const Wave star = firstWave("brgy/yrbg/rgrr", "3 1 right");
    CHECK(star.cleared.size() == 5);
    CHECK(star.points == 5 * 10 + 80);
    CHECK(firstWave("bryb/rgrr", "1 2 down").points == 4 * 10 + 40);
    CHECK(firstWave("byrby/rrgrr", "1 3 down").points == 5 * 10 + 150);
    CHECK(firstWave("byrbyb/rrgrrr", "1 3 down").points == 6 * 10 + 300);
}

TEST_CASE("A flame clears the cells around it") {
    CHECK(hit("opopo/bybyb/rr+gro/bybyb/opopo", "3 4 left") == "opopo/xxxyb/xxxgo/xxxyb/opopo");
}

TEST_CASE("A star clears its row and column") {
    CHECK(hit("opopo/bybyb/rr*gro/bybyb/opopo", "3 4 left") == "oxopo/bxbyb/xxxxx/bxbyb/oxopo");
}

TEST_CASE("A nova clears three rows and three columns") {
    CHECK(hit("opopo/bybyb/rr#gro/bybyb/opopo", "3 4 left") == "xxxpo/xxxxx/xxxxx/xxxxx/xxxpo");
}

TEST_CASE("Blasts set off other specials") {
    CHECK(hit("opopo+/byb*yb/rr+gro/bybyb/opopo", "3 4 left") == "opxpo+/xxxxx/xxxgo/xxxyb/opxpo");
    CHECK(hit("opopb/@ybyb/rr+grb/bybyb/opopo", "3 4 left") == "opopx/xxxyx/xxxgx/xxxyx/opopo");
}

TEST_CASE("A prism clears the colour it is swapped with") {
    CHECK(hit("@rg/gbr/rgb", "1 1 right") == "xxg/gbx/xgb");
    CHECK(hit("@rg/gbr/rgb", "2 1 up") == "xrx/xbr/rxb");
    CHECK(hit("@rg/gbg/rgb", "1 1 right") == "xxg/gbg/xgb"); // It spares the commonest colour.
    CHECK(hit("@rgy/gbyb/ygbr+", "1 1 right") == "xxgy/gbxx/ygxx");
}

TEST_CASE("Two prisms clear the board") {
    CHECK(hit("@@g/gbr/rgb", "1 1 right") == "xxx/xxx/xxx");
}

TEST_CASE("A prism is an available move and never lines up") {
    CHECK(boardOf("@r/gb").legalSwaps().size() == 2);
    CHECK(boardOf("@@/gb").legalSwaps().size() == 3);
    CHECK_FALSE(boardOf("@@@").hasMatch());
    CHECK_FALSE(boardOf("@x").hasMoves());
}

TEST_CASE("Later waves of a cascade multiply their points") {
    GridGame game = gameOn("gxx/rxx/brx/rgg");
    const GridTurn turn = game.play(swapOf("3 2 left"));
    REQUIRE(turn.waves.size() == 2);
    CHECK(turn.waves[0].points == 30);
    CHECK(turn.waves[1].points == 60);
    CHECK(game.position().progress.score == 90);
}

TEST_CASE("A special made by a cascade stands in the middle of its line") {
    GridGame game = gameOn("xxgxx/xxrxx/xxbrx/ggrgg");
    game.play(swapOf("3 4 left"));
    CHECK(game.position().board.specialCount() == 1);
    CHECK(game.position().board.at(Cell{3, 2}).special == Special::Prism);
}

} // namespace gemline::test
