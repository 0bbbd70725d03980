#include "core/grid/rules/Rewards.hpp"

#include <algorithm>

namespace gemline {
namespace {

constexpr int shortestMatch = 3;

struct Line {
    int first;
    int step;
    int length;

    [[nodiscard]] int at(int place) const { return first + place * step; }
};

Line lineThrough(const Board& board, int index, int step) {
    const char letter = board.at(index).letter;
    Line line{index, step, 0};
    while (board.at(line.first - step).letter == letter) line.first -= step;
    while (board.at(line.at(line.length)).letter == letter) ++line.length;
    return line;
}

/// One line, or several that cross.
struct Shape {
    Line longest{};
    std::optional<int> crossing;
    std::optional<int> moved;

    [[nodiscard]] Special special() const {
        if (longest.length >= 6) return Special::Nova;
        if (longest.length == 5) return Special::Prism;
        if (crossing) return Special::Star;
        return longest.length == 4 ? Special::Flame : Special::None;
    }

    [[nodiscard]] int anchor() const {
        return moved.value_or(crossing.value_or(longest.at(longest.length / 2)));
    }
};

class ShapeFinder {
public:
    ShapeFinder(const Board& board, std::optional<Swap> move) : board_(board), move_(move) {}

    /// Empty if `start` belongs to a shape already found.
    std::optional<Shape> shapeAt(int start) {
        if (!seen_.insert(start)) return std::nullopt;
        Shape shape;
        members_.clear();
        members_.push_back(start);
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows as the lines are followed
        for (int i = 0; i < members_.size(); ++i) {
            const int index = members_[i];
            const bool inRow = follow(lineThrough(board_, index, 1), shape);
            const bool inColumn =
                follow(lineThrough(board_, index, board_.lattice().stride()), shape);
            if (inRow && inColumn) shape.crossing = index;
            if (wasMoved(index)) shape.moved = index;
        }
        return shape;
    }

private:
    /// @returns whether the line is a match.
    bool follow(Line line, Shape& shape) {
        if (line.length < shortestMatch) return false;
        if (line.length > shape.longest.length) shape.longest = line;
        for (int place = 0; place < line.length; ++place) {
            if (seen_.insert(line.at(place))) members_.push_back(line.at(place));
        }
        return true;
    }

    [[nodiscard]] bool wasMoved(int index) const {
        const Lattice lattice = board_.lattice();
        return move_ &&
               (index == lattice.indexOf(move_->from) || index == lattice.indexOf(move_->to()));
    }

    const Board& board_;
    std::optional<Swap> move_;
    IndexSet seen_;
    IndexList members_;
};

} // namespace

void findRewards(const Board& board, const IndexList& matched, std::optional<Swap> move,
                 RewardList& rewards) {
    if (matched.size() <= shortestMatch) return;
    ShapeFinder finder(board, move);
    for (const int index : matched) {
        const auto shape = finder.shapeAt(index);
        if (!shape || shape->special() == Special::None) continue;
        const char letter =
            shape->special() == Special::Prism ? colourless : board.at(index).letter;
        rewards.push_back({shape->anchor(), letter, shape->special()});
    }
}

} // namespace gemline
