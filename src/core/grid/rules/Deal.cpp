#include "core/grid/rules/Deal.hpp"

#include "core/grid/board/Patterns.hpp"

#include <algorithm>

namespace gemline {
namespace {

constexpr int attempts = 200;

/// Where the cells above are empty, at most three colours are barred: from the left, the right and
/// below. That is why a game needs four. Terrain can bar a fourth, and then a fifth steps in.
char colourThatAvoidsMatch(const Board& board, int index, const Colours& colours, Random& random) {
    const char* cell = Lattice::lettersOf(board.grid()) + index;
    const auto isBarred = [&](char letter) {
        return patterns::linesUp(letter, cell, 1) != 0 ||
               patterns::linesUp(letter, cell, board.lattice().stride()) != 0;
    };
    for (;;) {
        const char letter = colours.any(random);
        if (!isBarred(letter)) return letter;
        if (std::ranges::all_of(colours.letters(), isBarred)) return colours.spare();
    }
}

std::vector<Cell> cellsOfFreeGems(const Board& board) {
    return board.size().cellsWhere([&](Cell cell) { return board.at(cell).isFreeGem(); });
}

void permute(Board& board, const std::vector<Cell>& cells, Random& random) {
    for (int last = static_cast<int>(cells.size()) - 1; last > 0; --last) {
        const Cell one = cells.begin()[last];
        const Cell other = cells.begin()[random.below(last + 1)];
        const Tile held = board.at(one);
        board.put(one, board.at(other));
        board.put(other, held);
    }
}

/// Gives each of these cells a colour, and leaves its special and its terrain.
void colourIn(Board& board, const std::vector<Cell>& cells, Colours colours, Random& random) {
    const auto paint = [&](Cell cell, char letter) {
        Tile tile = board.at(cell);
        tile.letter = tile.special == Special::Prism ? colourless : letter;
        board.put(cell, tile);
    };
    for (const Cell cell : cells) paint(cell, cleared);
    for (const Cell cell : cells)
        paint(cell, colourThatAvoidsMatch(board, board.lattice().indexOf(cell), colours, random));
}

Board colouredForAMove(Board board, const std::vector<Cell>& cells, Colours colours,
                       Random& random) {
    for (int attempt = 0; attempt < attempts && (attempt == 0 || !board.hasMoves()); ++attempt) {
        colourIn(board, cells, colours, random);
    }
    return board;
}

/// A prism is a move by itself, so a board that is shuffled holds none to lose here.
Board recoloured(const Board& board, Colours colours, Random& random) {
    if (board.hasTerrain()) return colouredForAMove(board, cellsOfFreeGems(board), colours, random);
    Board fresh = dealBoard(board.size().height, board.size().width, colours, random);
    board.size().forEachCell(
        [&](Cell cell) { fresh.put(cell, {fresh.at(cell).letter, board.at(cell).special}); });
    return fresh;
}

/// Tells `visit` of each cell that it has filled.
template <class Visit>
void fillFromBottom(Board& board, const Colours& colours, Random& random, Visit visit) {
    const Lattice lattice = board.lattice();
    for (int row = lattice.height() - 1; row >= 0; --row) {
        for (int col = 0; col < lattice.width(); ++col) {
            const int index = lattice.indexOf({row, col});
            if (!board.at(index).isEmpty()) continue;
            board.put(index, {colourThatAvoidsMatch(board, index, colours, random)});
            visit(Cell{row, col});
        }
    }
}

} // namespace

std::vector<Spawn> fillWithoutMatches(Board& board, Colours colours, Random& random) {
    std::vector<Spawn> filled;
    fillFromBottom(board, colours, random,
                   [&](Cell cell) { filled.push_back({cell, board.at(cell), cell.col}); });
    return filled;
}

Board dealOnto(const Board& layout, Colours colours, Random& random) {
    const std::vector<Cell> open = layout.size().cellsWhere([&](Cell cell) {
        const Tile tile = layout.at(cell);
        return tile.letter == cleared && leavesRoomForGem(tile.terrain);
    });
    return colouredForAMove(layout, open, colours, random);
}

bool hasRoomForMoves(BoardSize size) {
    const int shorter = std::min(size.height, size.width);
    const int longer = std::max(size.height, size.width);
    return longer >= 4 || (longer == 3 && shorter >= 2);
}

Board dealBoard(int height, int width, Colours colours, Random& random) {
    for (;;) {
        Board board = Board::empty(height, width);
        fillFromBottom(board, colours, random, [](Cell /*cell*/) {});
        if (board.hasMoves() || !hasRoomForMoves(board.size())) return board;
    }
}

Board shuffled(Board board, Colours colours, Random& random) {
    const std::vector<Cell> cells = cellsOfFreeGems(board);
    for (int attempt = 0; attempt < attempts; ++attempt) {
        permute(board, cells, random);
        if (!board.hasMatch() && board.hasMoves()) return board;
    }
    return recoloured(board, colours, random);
}

} // namespace gemline
