#include "core/grid/Deal.hpp"

#include "core/grid/Patterns.hpp"

#include <algorithm>

namespace gemline {
namespace {

/// Cells above are still empty, so at most three colours are barred: from the left, the right
/// and below. That is why a game needs four.
char colourThatAvoidsMatch(Board& board, int index, int colours, Random& random) {
    const char* cell = Lattice::lettersOf(board.grid()) + index;
    for (;;) {
        const char letter = gemLetter(random.below(colours));
        if (patterns::linesUp(letter, cell, 1) == 0 &&
            patterns::linesUp(letter, cell, board.lattice().stride()) == 0) {
            return letter;
        }
    }
}

void permute(Board& board, Random& random) {
    const int width = board.lattice().width();
    for (int last = board.lattice().height() * width - 1; last > 0; --last) {
        const int pick = random.below(last + 1);
        const Cell one{last / width, last % width};
        const Cell other{pick / width, pick % width};
        const Tile held = board.at(one);
        board.put(one, board.at(other));
        board.put(other, held);
    }
}

/// A prism is a move by itself, so a board that is shuffled holds none to lose here.
Board recoloured(const Board& board, int colours, Random& random) {
    Board fresh = dealBoard(board.size().height, board.size().width, colours, random);
    board.size().forEachCell([&](Cell cell) {
        fresh.put(cell, {fresh.at(cell).letter, board.at(cell).special});
    });
    return fresh;
}

} // namespace

std::vector<PlacedTile> fillWithoutMatches(Board& board, int colours, Random& random) {
    const Lattice lattice = board.lattice();
    std::vector<PlacedTile> filled;
    for (int row = lattice.height() - 1; row >= 0; --row) {
        for (int col = 0; col < lattice.width(); ++col) {
            const int index = lattice.indexOf({row, col});
            if (!board.at(index).isEmpty()) continue;
            board.put(index, {colourThatAvoidsMatch(board, index, colours, random)});
            filled.push_back({{row, col}, board.at(index)});
        }
    }
    return filled;
}

bool hasRoomForMoves(BoardSize size) {
    const int shorter = std::min(size.height, size.width);
    const int longer = std::max(size.height, size.width);
    return longer >= 4 || (longer == 3 && shorter >= 2);
}

Board dealBoard(int height, int width, int colours, Random& random) {
    for (;;) {
        Board board = Board::empty(height, width);
        fillWithoutMatches(board, colours, random);
        if (board.hasMoves() || !hasRoomForMoves(board.size())) return board;
    }
}

Board shuffled(Board board, int colours, Random& random) {
    constexpr int attempts = 200;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        permute(board, random);
        if (!board.hasMatch() && board.hasMoves()) return board;
    }
    return recoloured(board, colours, random);
}

} // namespace gemline
