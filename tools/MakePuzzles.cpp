// Prints src/core/grid/session/PuzzleBook.inc. A board is built backwards from empty, by undoing
// matches and swaps; the solver then finds its shortest solution, and random play measures how hard
// it is.

#include "core/grid/search/Solver.hpp"
#include "core/grid/session/Puzzles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

namespace {

using namespace gemline;

struct Tier {
    int moves;
    int side;
    int colours;
    int puzzles;
};

constexpr std::array tiers{Tier{1, 5, 2, 3}, Tier{2, 5, 3, 7}, Tier{3, 6, 4, 8}, Tier{4, 6, 4, 8},
                           Tier{5, 7, 5, 8}, Tier{6, 7, 6, 7}, Tier{7, 8, 7, 7}};

/// Pushes the column up from `cell` and puts a gem there. Fails if the gem would float or the
/// column overflow.
bool pushIn(Board& board, Cell cell, char letter) {
    const BoardSize size = board.size();
    if (!size.contains(cell) || !board.at(Cell{0, cell.col}).isEmpty()) return false;
    const Cell below = neighbour(cell, Direction::Down);
    if (size.contains(below) && board.at(below).isEmpty()) return false;
    for (int row = 0; row < cell.row; ++row) {
        board.put(Cell{row, cell.col}, board.at(Cell{row + 1, cell.col}));
    }
    board.put(cell, {letter});
    return true;
}

Cell randomCell(const Board& board, Random& random) {
    return {random.below(board.size().height), random.below(board.size().width)};
}

bool undoMatch(Board& board, int colours, Random& random) {
    const char letter = gemLetter(random.below(colours));
    const Direction direction = random.below(3) == 0 ? Direction::Up : Direction::Right;
    const int length = random.below(5) == 0 ? 4 : 3;
    Cell cell = randomCell(board, random);
    for (int i = 0; i < length; ++i, cell = neighbour(cell, direction)) {
        if (!pushIn(board, cell, letter)) return false;
    }
    return true;
}

/// A board at rest, from which one move plausibly leads to `after`.
std::optional<Board> undoMove(const Board& after, int colours, Random& random) {
    const int matches = after.gemCount() == 0 || random.below(3) == 0 ? 2 : 1;
    for (int attempt = 0; attempt < 20'000; ++attempt) {
        Board board = after;
        int undone = 0;
        while (undone < matches && undoMatch(board, colours, random)) ++undone;
        const Cell from = randomCell(board, random);
        const Swap swap{from, static_cast<Direction>(random.below(4))};
        if (undone < matches || !board.size().contains(swap)) continue;
        board.exchange(swap);
        if (!board.hasMatch() && board.isLegal(swap)) return board;
    }
    return std::nullopt;
}

std::optional<GridPosition> tryToBuild(const Tier& tier, Random& random) {
    std::optional board = Board::empty(tier.side, tier.side);
    for (int move = 0; board && move < tier.moves; ++move) {
        board = undoMove(*board, tier.colours, random);
    }
    if (!board) return std::nullopt;
    GridPosition position{puzzleRules(tier.moves), *board};
    const bool hasShortCut = tier.moves > 1 && solve({puzzleRules(tier.moves - 1), *board});
    if (hasShortCut || !solve(position)) return std::nullopt;
    return position;
}

/// The exact chance that random legal moves solve the puzzle.
double luckyChance(const GridPosition& position) { // NOLINT(misc-no-recursion)
    if (position.board.gemCount() == 0) return 1;
    if (!solve(position)) return 0;
    const SwapList moves = position.legalMoves();
    double sum = 0;
    for (const Swap move : moves) {
        GridPosition next = position;
        Random unused(0);
        next.advance(move, unused);
        sum += luckyChance(next);
    }
    return sum / moves.size();
}

struct Rated {
    GridPosition position;
    double chance;
};

/// Different puzzles of one tier, the easiest first, all harder than `hardestSoFar`.
std::vector<Rated> candidatesFor(const Tier& tier, double hardestSoFar, Random& random) {
    std::vector<Rated> found;
    while (std::ssize(found) < std::ptrdiff_t{3} * tier.puzzles) {
        const auto position = tryToBuild(tier, random);
        if (!position) continue;
        const double chance = luckyChance(*position);
        if (chance <= hardestSoFar) found.push_back({*position, chance});
    }
    std::ranges::stable_sort(found, std::ranges::greater{}, &Rated::chance);
    return found;
}

void print(const Rated& rated) {
    std::string rows = rated.position.board.grid().toString();
    std::ranges::replace(rows, '\n', '/');
    fmt::print("{{{}, \"{}\"}}, // 1 in {:.1f}\n", rated.position.rules.moveLimit, rows,
               1 / rated.chance);
}

} // namespace

int main() { // NOLINT(bugprone-exception-escape)
    fmt::print(
        "// Written by gemline-make-puzzles: moves, rows, and how often random play wins.\n");
    Random random(1);
    double hardestSoFar = 1;
    for (const Tier& tier : tiers) {
        const std::vector<Rated> candidates = candidatesFor(tier, hardestSoFar, random);
        // Every other one, leaving out the hardest third, so that the next tier can be harder.
        for (std::size_t i = 0; i < static_cast<std::size_t>(tier.puzzles); ++i) {
            print(candidates[2 * i]);
            hardestSoFar = candidates[2 * i].chance;
        }
    }
}
