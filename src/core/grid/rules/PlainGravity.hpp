#pragma once

#include "core/grid/board/Board.hpp"
#include "core/grid/board/Colours.hpp"
#include "core/grid/rules/Wave.hpp"
#include "core/util/Range.hpp"

#include <string_view>

namespace gemline {

/// Grid::drop's attachment on a board without terrain (see GridSteps.hpp).
class PlainGravity {
public:
    /// With no colours, no new gems come.
    PlainGravity(Board& board, Range<int> rows, std::string_view colours, Random& random)
        : specials_(board.specials_.data()), stride_(board.lattice().stride()), rows_(rows),
          colours_(colours), random_(random) {}

    [[nodiscard]] Range<int> rowsToFill() const { return rows_; }
    [[nodiscard]] bool isHole(int index) const { return specials_[index] == Special::None; }
    [[nodiscard]] int above(int index) const { return index - stride_; }
    void fell(int from, int to) { specials_[to] = specials_[from]; }

    char newGem(int index) {
        specials_[index] = Special::None;
        return colours_.empty() ? cleared : anyLetterOf(colours_, random_);
    }

private:
    // Not the Board itself: after each letter written, which as a char might be part of anything,
    // the compiler would have to follow the reference again.
    Special* specials_;
    int stride_;
    Range<int> rows_;
    std::string_view colours_;
    Random& random_;
};

/// The same, noting each fall and each new gem. It stands apart so that the searches, which keep
/// no record, are not slowed by asking at every cell.
class RecordedGravity : public PlainGravity {
public:
    RecordedGravity(const PlainGravity& gravity, Lattice lattice, Wave& record)
        : PlainGravity(gravity), lattice_(lattice), record_(record) {}

    void fell(int from, int to) {
        PlainGravity::fell(from, to);
        record_.fallen.push_back({lattice_.cellAt(from), lattice_.cellAt(to)});
    }

    char newGem(int index) {
        const char letter = PlainGravity::newGem(index);
        const Cell cell = lattice_.cellAt(index);
        if (letter != cleared) record_.spawned.push_back({cell, {letter}, cell.col});
        return letter;
    }

private:
    Lattice lattice_;
    Wave& record_;
};

} // namespace gemline
