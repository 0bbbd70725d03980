#include "core/grid/Blasts.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace gemline {
namespace {

/// Of equals, the first in gemLetters.
char commonestColour(const Board& board) {
    const Lattice lattice = board.lattice();
    const char* letters = Lattice::lettersOf(board.grid());
    return std::ranges::max(gemLetters, {}, [&](char letter) {
        return std::count(letters + lattice.first(), letters + lattice.pastLast(), letter);
    });
}

class Blaster {
public:
    Blaster(const Board& board, IndexList& doomed) : board_(board), doomed_(doomed) {
        for (const int index : doomed) members_.insert(index);
    }

    void doom(Cell cell) {
        const int index = board_.lattice().indexOf(cell);
        if (!board_.at(index).isEmpty() && members_.insert(index)) doomed_.push_back(index);
    }

    /// Dooms the cells up to so many rows and columns from `centre`.
    void doomAround(Cell centre, int rows, int cols) {
        const Lattice lattice = board_.lattice();
        const int lastRow = std::min(centre.row + rows, lattice.height() - 1);
        const int lastCol = std::min(centre.col + cols, lattice.width() - 1);
        for (int row = std::max(centre.row - rows, 0); row <= lastRow; ++row) {
            for (int col = std::max(centre.col - cols, 0); col <= lastCol; ++col) doom({row, col});
        }
    }

    void doomColour(char letter) {
        board_.size().forEachCell([&](Cell cell) {
            if (board_.at(cell).letter == letter) doom(cell);
        });
    }

    /// Sets off the specials from this place in the list on, including those that they add to it.
    void detonateFrom(int place) {
        for (; place < doomed_.size(); ++place) {
            const Special special = board_.at(doomed_[place]).special;
            if (special != Special::None)
                detonate(special, board_.lattice().cellAt(doomed_[place]));
        }
    }

private:
    void doomCross(Cell centre, int halfWidth) {
        doomAround(centre, halfWidth, maxBoardSide);
        doomAround(centre, maxBoardSide, halfWidth);
    }

    void detonate(Special special, Cell cell) {
        switch (special) {
        case Special::Flame: doomAround(cell, 1, 1); break;
        case Special::Star: doomCross(cell, 0); break;
        case Special::Nova: doomCross(cell, 1); break;
        case Special::Prism: doomColour(commonestColour(board_)); break;
        case Special::None: break;
        }
    }

    const Board& board_;
    IndexList& doomed_;
    IndexSet members_;
};

} // namespace

void spreadBlasts(const Board& board, IndexList& doomed) {
    Blaster(board, doomed).detonateFrom(0);
}

void spreadPrismSwap(const Board& board, Swap swap, IndexList& doomed) {
    const bool prismFirst = board.at(swap.from).special == Special::Prism;
    const Cell prism = prismFirst ? swap.from : swap.to();
    const Tile partner = board.at(prismFirst ? swap.to() : swap.from);

    Blaster blaster(board, doomed);
    blaster.doom(prism);
    if (partner.special == Special::Prism) {
        blaster.doomAround(prism, maxBoardSide, maxBoardSide);
        return;
    }
    blaster.doomColour(partner.letter);
    blaster.detonateFrom(1); // The prism itself is spent.
}

} // namespace gemline
