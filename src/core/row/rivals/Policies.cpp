#include "core/row/rivals/Policies.hpp"

#include "core/row/rivals/GapValues.hpp"

#include <limits>

namespace gemline {
namespace {

constexpr int noticedPercent = 30;
constexpr int tieBreakSteps = 6; // Parts of a point: enough to settle ties, and no more.

/// Keeps the first of the highest offers.
class BestMove {
public:
    void offer(RowMove move, int value) {
        if (value <= value_) return;
        move_ = move;
        value_ = value;
    }
    [[nodiscard]] RowMove move() const { return move_; }

private:
    RowMove move_;
    int value_ = std::numeric_limits<int>::min();
};

int valueAt(const GapValues& values, int gap) {
    return values[static_cast<std::size_t>(gap)];
}

/// Visits each move with what it adds to the mover's lead.
template <class Visit>
void forEachGain(const CompactPosition& position, Visit visit) {
    const auto changesIn = [&](Seat seat) {
        return scoreChanges(position.rows[seat], position.hand, position.rules);
    };
    const PerSeat<GapValues> changes{{changesIn(Seat::One), changesIn(Seat::Two)}};
    position.forEachMove([&](RowMove move) {
        const int change = valueAt(changes[move.row], move.gap);
        visit(move, move.row == position.mover ? change : -change);
    });
}

} // namespace

RowMove greedyMove(const CompactPosition& position) {
    BestMove best;
    forEachGain(position, [&](RowMove move, int gain) { best.offer(move, gain); });
    return best.move();
}

RowMove carelessMove(const CompactPosition& position, Random& random) {
    const RowMove obvious{position.mover, position.rows[position.mover].size()};
    BestMove best;
    forEachGain(position, [&](RowMove move, int gain) {
        const bool noticed = move == obvious || random.below(100) < noticedPercent;
        const int habit = move.row == position.mover ? 1 : 0;
        if (noticed) best.offer(move, gain * tieBreakSteps + habit + random.below(tieBreakSteps));
    });
    return best.move();
}

} // namespace gemline
