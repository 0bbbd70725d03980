#include "core/grid/rules/Finale.hpp"
#include "core/grid/search/Hint.hpp"
#include "core/save/format/SavedGame.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"

#include <set>

namespace gemline::test {
namespace {

constexpr Swap inTheMiddle{{6, 5}, Direction::Right};

/// 13 by 13, with no match, and these two side by side in the middle.
GridGame gameWith(Special one, Special other, bool combos = true) {
    Board board = Board::empty(13, 13);
    board.size().forEachCell(
        [&](Cell cell) { board.put(cell, {gemLetter((cell.row * 2 + cell.col) % 7)}); });
    for (const auto& [cell, special] :
         {std::pair(inTheMiddle.from, one), std::pair(inTheMiddle.to(), other)}) {
        board.put(cell,
                  special == Special::Prism ? prismTile : Tile{board.at(cell).letter, special});
    }
    return {{{.specials = true, .combos = combos, .refill = false}, board}, Random(1)};
}

std::size_t firstBlastOf(Special one, Special other) {
    const GridTurn turn = gameWith(one, other).play(inTheMiddle);
    return std::ranges::find(turn.waves, 1, &Wave::number)->cleared.size();
}

/// The cells that the two would clear between them, each going off where the swap puts it.
std::size_t blastsApart(Special one, Special other) {
    std::set<std::pair<int, int>> cells;
    for (const GridGame& game : {gameWith(other, Special::None), gameWith(Special::None, one)}) {
        GridPosition position = game.position();
        Random random(1);
        std::vector<Wave> waves;
        setOffSpecials(position, random, &waves);
        for (const PlacedTile& gem : waves.front().cleared)
            cells.emplace(gem.cell.row, gem.cell.col);
    }
    return cells.size();
}

} // namespace

TEST_CASE("Every pair of specials may be swapped and clears more than the two apart") {
    for (const Special one : everySpecial) {
        for (const Special other : everySpecial) {
            INFO(nameOf(one) << " and " << nameOf(other));
            CHECK(firstBlastOf(one, other) > blastsApart(one, other));
            CHECK(std::ranges::count(gameWith(one, other).position().legalMoves(), inTheMiddle) +
                      std::ranges::count(gameWith(one, other).position().legalMoves(),
                                         inTheMiddle.reversed()) ==
                  1);
        }
    }
}

TEST_CASE("Each combination has its own reach") {
    using enum Special;
    CHECK(firstBlastOf(Flame, Flame) == 25);
    CHECK(firstBlastOf(Flame, Star) == 69);
    CHECK(firstBlastOf(Star, Star) == 59);
    CHECK(firstBlastOf(Nova, Nova) == 169);
    CHECK(firstBlastOf(Prism, Prism) == 169);
}

TEST_CASE("A prism turns its partner's colour into its partner's special") {
    GridGame game = gameWith(Special::Prism, Special::Star);
    const char colour = game.position().board.at(inTheMiddle.to()).letter;
    const auto others = std::ranges::count(game.position().board.grid().toString(), colour) - 1;
    const Wave charge = game.play(inTheMiddle).waves.front();
    CHECK(std::ssize(charge.changed) == others);
    for (const PlacedTile& gem : charge.changed) CHECK(gem.tile == Tile{colour, Special::Star});
}

TEST_CASE("Without the rule two specials do not combine") {
    CHECK_FALSE(gameWith(Special::Flame, Special::Star, false).position().isLegal(inTheMiddle));
}

TEST_CASE("A seed gives the game of 1.0.0 until two specials are swapped") {
    for (Seed seed = 0; seed < 40; ++seed) {
        GridSetup setup{.mode = seed % 2 == 0 ? Mode::Classic : Mode::Zen,
                        .height = 5,
                        .width = 5,
                        .colours = 5,
                        .seed = seed};
        GridSession now = newSession(setup);
        setup.combos = false;
        GridSession before = newSession(setup);
        Random random(seed);
        for (int move = 0; move < 150 && !before.isOver(); ++move) {
            const Swap swap = randomMove(before.position(), random);
            const Board& board = before.position().board;
            if (board.at(swap.from).special != Special::None &&
                board.at(swap.to()).special != Special::None)
                break;
            before.history.playUnrecorded(swap);
            now.history.playUnrecorded(swap);
            REQUIRE(now.position().board == before.position().board);
        }
    }
}

TEST_CASE("A hint takes a combination") {
    GridPosition position = gameWith(Special::Nova, Special::Nova).position();
    position.rules.refill = true;
    position.rules.moveLimit = 1;
    position.board.put(Cell{0, 1}, {'r'});
    position.board.put(Cell{1, 2}, {'r'});
    REQUIRE(position.legalMoves().size() > 1);
    CHECK(hintFor(position) == inTheMiddle);
}

TEST_CASE("When time is up the specials that are left go off") {
    GridRules rules = rulesFor(GridSetup{.mode = Mode::Timed});
    rules.refill = rules.reshuffle = false;
    GridSession game = sessionOn("rrgrby/gbyo+pw/bboby*r", rules, Mode::Timed);
    game.history.play(swapOf("1 4 left"));
    const std::int64_t before = game.position().progress.score;
    game.spend(std::chrono::hours(1));
    CHECK(game.ending() == Ending::TimeUp);
    CHECK(game.position().board.specialCount() == 0);
    CHECK(game.position().progress.score > before);
    CHECK(std::get<GridSession>(parseSavedGame(toSavedGame(game), "")).position() ==
          game.position());
}

} // namespace gemline::test
