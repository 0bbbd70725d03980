#include "core/row/eval/Features.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace gemline {
namespace {

// Typical sizes. Learning is quickest when every input is about 1.
constexpr int typicalLength = 4;
constexpr int typicalSum = 128;
constexpr int typicalSwing = 256;
constexpr int typicalTotal = 512;

/// Fills the inputs in order.
class FeatureWriter {
public:
    /// `value` in units of `typical`.
    void measure(int value, int typical, int most = mostUnits) {
        const int kept = std::clamp(value, -most * typical, most * typical);
        features_[count_++] = static_cast<std::int16_t>(kept * signalUnit / typical);
    }
    void flag(bool holds) { measure(holds ? 1 : 0, 1); }

    /// One flag each for 1 to `most`: near the end, each step changes the game's character.
    void countdown(int left, int most) {
        for (int step = 1; step <= most; ++step) flag(left == step);
    }

    [[nodiscard]] const Features& finished() const {
        assert(count_ == inputCount);
        return features_;
    }

private:
    Features features_{};
    std::size_t count_ = 0;
};

void writeStretch(FeatureWriter& out, Stretch stretch) {
    out.measure(stretch.multiplier, typicalLength);
    out.measure(stretch.points, typicalSum);
}

void writeBlock(FeatureWriter& out, const BlockShape& block) {
    writeStretch(out, block.whole);
    out.measure(block.splitCost, typicalSwing);
}

void writeLargest(FeatureWriter& out, const ColourShape& colour) {
    writeBlock(out, colour.largest);
    out.measure(colour.largest.whole.total(), typicalTotal);
    out.measure(colour.nextGain, typicalSwing);
}

void writeColour(FeatureWriter& out, const ColourShape& colour) {
    writeLargest(out, colour);
    writeBlock(out, colour.second);
    writeStretch(out, colour.all);
    writeStretch(out, colour.bridged);
    out.measure(colour.nextFrees, typicalLength);
    out.flag(colour.largest.whole.multiplier > 1);
}

using StakeOrder = std::array<std::size_t, gemColours>;

/// The rules treat all colours alike, so they are listed by how much is at stake in each. What is
/// learnt about one then holds for the others.
StakeOrder byStake(const PerSeat<RowShape>& shapes) {
    std::array<int, gemColours> stakes{};
    for (const RowShape& row : shapes.values) {
        for (std::size_t i = 0; i < stakes.size(); ++i) {
            stakes[i] += row.colours[i].largest.whole.total() + row.colours[i].nextGain;
        }
    }
    StakeOrder order{};
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::sort(order, {}, [&](std::size_t i) { return std::pair(-stakes[i], i); });
    return order;
}

void writeRow(FeatureWriter& out, const RowShape& row, const StakeOrder& order) {
    for (const std::size_t colour : order) writeColour(out, row.colours[colour]);
    writeLargest(out, row.mixed);
    out.measure(row.weldGain, typicalTotal);
    out.measure(row.freeSlots, rowSlots / 2);
    out.countdown(row.freeSlots, 5);
}

/// At several scales, since ten points may decide a last move and mean nothing before it.
void writeLead(FeatureWriter& out, int lead) {
    out.measure(lead, 16, 1);
    out.measure(lead, 64, 2);
    out.measure(lead, typicalSwing);
    out.measure(lead, 4 * typicalSwing);
}

/// The parities tell who may be left with the last move.
void writeClock(FeatureWriter& out, const CompactPosition& position) {
    const int turnsLeft = std::max(position.rules.turnLimit - position.turnsPlayed, 0);
    out.measure(turnsLeft, 32);
    out.measure(turnsLeft, 8, 1);
    out.countdown(turnsLeft, 4);
    out.flag(turnsLeft % 2 == 1);
    out.flag((position.rows[Seat::One].size() + position.rows[Seat::Two].size()) % 2 == 1);
}

} // namespace

PerSeat<RowShape> shapesOf(const CompactPosition& position) {
    return {{shapeOf(position.rows[Seat::One], position.rules),
             shapeOf(position.rows[Seat::Two], position.rules)}};
}

Features featuresOf(const CompactPosition& position, const PerSeat<RowShape>& shapes) {
    const StakeOrder order = byStake(shapes);
    FeatureWriter out;
    writeRow(out, shapes[position.mover], order);
    writeRow(out, shapes[other(position.mover)], order);
    writeLead(out, position.leadOf(position.mover));
    writeClock(out, position);
    return out.finished();
}

} // namespace gemline
