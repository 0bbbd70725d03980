#include "core/row/Policies.hpp"

#include "core/row/GapValues.hpp"

#include <algorithm>
#include <limits>

namespace gemline {
namespace {

constexpr int decisive = 1'000'000;

constexpr int noticedPercent = 30;
constexpr int whim = 6; // Parts of a point: enough to settle ties, and no more.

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

/// Visits each move with what it adds to the mover's lead, in the order of Greedy's ties.
template <class Visit>
void forEachGain(const CompactPosition& position, Visit visit) {
    for (const Seat seat : {position.mover, other(position.mover)}) {
        const GapValues changes = scoreChanges(position.rows[seat], position.hand, position.rules);
        const int sign = seat == position.mover ? 1 : -1;
        for (int gap = 0; gap <= position.rows[seat].size(); ++gap) {
            visit(RowMove{seat, gap}, sign * valueAt(changes, gap));
        }
    }
}

// The rules of thumb are in points, and were tuned by simulation against Greedy.

/// A gem that one keeps goes on earning as its block grows: the more so, the more it is worth and
/// the longer the game has to run. A cheap one is better spent on the other player.
int worthOfKeeping(const CompactPosition& position) {
    constexpr int cheapest = 10;
    const int slotsLeft =
        rowSlots - std::max(position.rows[Seat::One].size(), position.rows[Seat::Two].size());
    return (position.hand.getPoints() - cheapest) * (slotsLeft + 7) / 2 + 10 * slotsLeft;
}

/// It lets the other player choose when the game ends, which matters less to one who is far ahead.
int costOfLeavingOneSlot(const CompactPosition& position) {
    return 70 - std::clamp(position.leadOf(position.mover), -200, 200) / 5;
}

/// Growing blocks is the way to points under every rule set, so their score is the guide.
void offerOrdinaryMoves(const CompactPosition& position, Seat seat, BestMove& best) {
    constexpr int wedgeBonus = 12; // A gem inside a row keeps its neighbours apart.
    const int size = position.rows[seat].size();
    const bool own = seat == position.mover;
    const int bias = (own ? worthOfKeeping(position) : 0) -
                     (size + 2 == rowSlots ? costOfLeavingOneSlot(position) : 0);
    // A point in the other row counts against the mover, and for more than one in its own.
    const int weightInEighths = own ? 8 : -11;
    const GapValues changes = blockScoreChanges(position.rows[seat], position.hand);
    for (int gap = size; gap >= 0; --gap) {
        const int wedge = gap > 0 && gap < size ? wedgeBonus : 0;
        best.offer({seat, gap}, valueAt(changes, gap) * weightInEighths / 8 + bias + wedge);
    }
}

void offerEndingMoves(const CompactPosition& position, Seat seat, BestMove& best) {
    const GapValues changes = scoreChanges(position.rows[seat], position.hand, position.rules);
    const int sign = seat == position.mover ? 1 : -1;
    for (int gap = 0; gap <= position.rows[seat].size(); ++gap) {
        const int gain = sign * valueAt(changes, gap);
        const int lead = position.leadOf(position.mover) + gain;
        const bool freesSlots = position.rules.scoresRuns() && gain != 0;
        best.offer({seat, gap}, freesSlots ? gain : lead + (lead > 0 ? decisive : -decisive));
    }
}

bool mayEndGame(const CompactPosition& position, Seat seat) {
    return position.turnsPlayed + 1 == position.rules.turnLimit ||
           (position.rows[seat].size() + 1 == rowSlots &&
            position.hand.getPower() != GemPower::Bomb);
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
        if (noticed) best.offer(move, gain * whim + habit + random.below(whim));
    });
    return best.move();
}

RowMove carefulMove(const CompactPosition& position) {
    BestMove best;
    for (const Seat seat : {position.mover, other(position.mover)}) {
        if (mayEndGame(position, seat)) {
            offerEndingMoves(position, seat, best);
        } else {
            offerOrdinaryMoves(position, seat, best);
        }
    }
    return best.move();
}

CompactPosition playedOut(CompactPosition position, RowMove first, Random future, Policy reply) {
    const Seat player = position.mover;
    position.advance(first, future);
    while (!position.isOver()) {
        position.advance(position.mover == player ? carefulMove(position) : reply(position),
                         future);
    }
    return position;
}

} // namespace gemline
