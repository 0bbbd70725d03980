// Plays a saved game on and prints the moves, for the scripts that test and measure the window.
// Usage: gemline-play-on FILE MOVES random|best [OUTPUT]

#include "core/grid/search/Hint.hpp"
#include "core/grid/text/GridText.hpp"
#include "core/save/GameFiles.hpp"
#include "core/save/WriteGameFile.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <iostream>

namespace {

using namespace gemline;

/// "row column row column", counted from 0.
void printSwap(Swap move) {
    fmt::print("{} {} {} {}\n", move.from.row, move.from.col, move.to().row, move.to().col);
}

void playOne(VersusSession& game, bool best, Random& /*random*/) {
    const Swap move = chooseMove(best ? Opponent::Expert : Opponent::Easy, game.position());
    game.play(move);
    printSwap(move);
}

void playOne(GridSession& game, bool best, Random& random) {
    const SwapList legal = game.position().legalMoves();
    const Swap move =
        best ? hintFor(game.position()).value_or(legal[0]) : randomSwap(legal, random);
    game.play(move);
    printSwap(move);
}

/// Prints "seat gap".
void playOne(RowSession& game, bool best, Random& /*random*/) {
    const RowMove move = chooseMove(best ? Opponent::Expert : Opponent::Easy, game.position());
    game.play(move);
    fmt::print("{} {}\n", nameOf(move.row), move.gap);
}

void run(const std::vector<std::string>& arguments) {
    Session session = openGame(arguments.at(0), {.seed = 1}).session;
    Random random(1);
    for (int left = std::stoi(arguments.at(1)); left > 0 && !isOver(session); --left) {
        std::visit([&](auto& game) { playOne(game, arguments.at(2) == "best", random); }, session);
    }
    if (arguments.size() > 3) writeGameFile(session, arguments[3]);
}

} // namespace

int main(int argc, char** argv) {
    try {
        run({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << error.what() << "\nUsage: gemline-play-on FILE MOVES random|best [OUTPUT]\n";
        return 1;
    }
}
