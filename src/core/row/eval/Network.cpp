#include "core/row/eval/Network.hpp"

#include <algorithm>
#include <cstdlib>

namespace gemline {
namespace {

constexpr int mostLogOdds = 12 * signalUnit;

/// A table, because std::exp differs between libraries in its last digit.
constexpr auto logisticTable = [] {
    constexpr std::int64_t one = std::int64_t{1} << 31;
    // For a small x, exp(-x) is all but (2 - x) / (2 + x).
    constexpr std::int64_t step = one * (2 * signalUnit - 1) / (2 * signalUnit + 1);
    std::array<int, mostLogOdds + 1> table{};
    std::int64_t oddsAgainst = one;
    for (int& millionths : table) {
        millionths = static_cast<int>(Chance::whole * one / (one + oddsAgainst));
        oddsAgainst = oddsAgainst * step / one;
    }
    return table;
}();

/// Sixteen-bit products summed in thirty-two, which compilers turn into vector instructions.
template <std::size_t Inputs>
int responseOf(const Neuron<Inputs>& neuron, const Activations<Inputs>& inputs) {
    const std::int16_t* weights = neuron.weights.data();
    const std::int16_t* signals = inputs.data();
    std::int32_t sum = neuron.bias * signalUnit + weightUnit / 2;
    for (std::size_t i = 0; i < Inputs; ++i) sum += weights[i] * signals[i];
    return sum / weightUnit;
}

template <std::size_t Inputs, std::size_t Outputs>
Activations<Outputs> rectified(const NetworkLayer<Inputs, Outputs>& layer,
                               const Activations<Inputs>& inputs) {
    Activations<Outputs> outputs{};
    std::ranges::transform(layer, outputs.begin(), [&](const Neuron<Inputs>& neuron) {
        const int response = responseOf(neuron, inputs);
        return static_cast<std::int16_t>(std::clamp(response, 0, mostUnits * signalUnit));
    });
    return outputs;
}

} // namespace

Chance Network::chanceFor(const Features& features) const {
    return chanceOfLogOdds(responseOf(last.front(), rectified(second, rectified(first, features))));
}

Chance chanceOfLogOdds(int logOdds) {
    const auto size = static_cast<std::size_t>(std::min(std::abs(logOdds), mostLogOdds));
    const Chance favourite{logisticTable[size]};
    return logOdds >= 0 ? favourite : favourite.opposite();
}

} // namespace gemline
