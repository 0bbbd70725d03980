#include "core/grid/rules/Blasts.hpp"

#include <algorithm>
#include <cstdlib>

namespace gemline {
namespace {

struct ComboRule {
    Special one;
    Special other;
    BlastShape shape; ///< On top of the two specials' own blasts.
};

constexpr auto comboRules = std::to_array<ComboRule>({
    {Special::Flame, Special::Flame, {.square = 2}},
    {Special::Flame, Special::Star, {.cross = 1}},
    {Special::Star, Special::Star, {.cross = 0, .diagonals = 0}},
    {Special::Flame, Special::Nova, {.square = 3, .cross = 1}},
    {Special::Star, Special::Nova, {.cross = 1, .diagonals = 1}},
    {Special::Nova, Special::Nova, {.square = maxBoardSide}},
    {Special::Prism, Special::Prism, {.square = maxBoardSide}},
});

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
    Blaster(const Board& board, IndexList& hits) : board_(board), hits_(hits), members_(hits) {}

    void hit(Cell cell) {
        const int index = board_.lattice().indexOf(cell);
        if (board_.at(index).canBeHit() && members_.insert(index)) hits_.push_back(index);
    }

    void hitShape(Cell centre, BlastShape shape) {
        if (shape.square >= 0) hitAround(centre, shape.square, shape.square);
        if (shape.cross >= 0) {
            hitAround(centre, shape.cross, maxBoardSide);
            hitAround(centre, maxBoardSide, shape.cross);
        }
        if (shape.diagonals < 0) return;
        board_.size().forEachCell([&](Cell cell) {
            const int askew = std::abs(cell.row - centre.row) - std::abs(cell.col - centre.col);
            if (std::abs(askew) <= shape.diagonals) hit(cell);
        });
    }

    void hitColour(char letter) {
        board_.size().forEachCell([&](Cell cell) {
            if (board_.at(cell).letter == letter) hit(cell);
        });
    }

    /// Sets off the specials from this place in the list on, including those that they add to it.
    void detonateFrom(int place) {
        for (; place < hits_.size(); ++place) {
            const Special special = board_.at(hits_[place]).special;
            if (special == Special::Prism) {
                hitColour(commonestColour(board_));
            } else if (special != Special::None) {
                hitShape(board_.lattice().cellAt(hits_[place]), shapeOf(special));
            }
        }
    }

private:
    /// Hits the cells up to so many rows and columns from `centre`.
    void hitAround(Cell centre, int rows, int cols) {
        const int lastRow = std::min(centre.row + rows, board_.size().height - 1);
        const int lastCol = std::min(centre.col + cols, board_.size().width - 1);
        for (int row = std::max(centre.row - rows, 0); row <= lastRow; ++row) {
            for (int col = std::max(centre.col - cols, 0); col <= lastCol; ++col) hit({row, col});
        }
    }

    const Board& board_;
    IndexList& hits_;
    IndexSet members_;
};

} // namespace

BlastShape shapeOf(Special special) {
    constexpr auto shapes =
        std::to_array<Entry<Special, BlastShape>>({{Special::None, {}},
                                                   {Special::Flame, {.square = 1}},
                                                   {Special::Star, {.cross = 0}},
                                                   {Special::Prism, {}},
                                                   {Special::Nova, {.cross = 1}}});
    return lookUp(shapes, special);
}

BlastShape shapeOf(const Combo& combo) {
    const auto rule = std::ranges::find_if(
        comboRules, [&](const ComboRule& any) { return combo.is(any.one, any.other); });
    return rule != comboRules.end() ? rule->shape : BlastShape{};
}

void spreadBlasts(const Board& board, IndexList& hits) {
    // Most waves set nothing off, and need not pay for a Blaster's set.
    const auto isSpecial = [&](int index) { return board.at(index).special != Special::None; };
    if (std::ranges::any_of(hits, isSpecial)) Blaster(board, hits).detonateFrom(0);
}

void spreadPrismSwap(const Board& board, Swap swap, IndexList& hits) {
    if (board.at(swap.from) != prismTile) swap = swap.reversed();
    const Tile partner = board.at(swap.to());
    hits.clear(); // Any match is of the partner's colour.
    Blaster blaster(board, hits);
    blaster.hit(swap.from);
    if (partner == prismTile)
        return blaster.hitShape(swap.from, shapeOf({Special::Prism, Special::Prism, {}}));
    blaster.hitColour(partner.letter);
    blaster.detonateFrom(1); // The prism itself is spent.
}

void spreadCombo(const Board& board, Swap swap, const Combo& combo, IndexList& hits) {
    Blaster blaster(board, hits);
    blaster.hit(swap.from);
    blaster.hit(swap.to());
    blaster.hitShape(combo.centre, shapeOf(combo));
    blaster.detonateFrom(0);
}

} // namespace gemline
