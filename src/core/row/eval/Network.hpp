#pragma once

#include "core/row/eval/Chance.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>

// A small neural network in fixed point, which gives the same answer on every platform.
namespace gemline {

inline constexpr int signalUnit = 256; ///< The signal that stands for 1.
inline constexpr int weightUnit = 512; ///< The weight that stands for 1.
inline constexpr int mostUnits = 7;    ///< No signal or weight stands for more, either way.

inline constexpr std::size_t inputCount = 120;
inline constexpr std::size_t firstWidth = 64;
inline constexpr std::size_t secondWidth = 24;

static_assert((inputCount + 1) * mostUnits * signalUnit * mostUnits * weightUnit <
                  std::numeric_limits<std::int32_t>::max(),
              "A neuron's sum must not overflow");

template <std::size_t Count>
using Activations = std::array<std::int16_t, Count>;

template <std::size_t Inputs>
struct Neuron {
    std::array<std::int16_t, Inputs> weights;
    std::int16_t bias;
};

template <std::size_t Inputs, std::size_t Outputs>
using NetworkLayer = std::array<Neuron<Inputs>, Outputs>;

using Features = Activations<inputCount>;

struct Network {
    NetworkLayer<inputCount, firstWidth> first;
    NetworkLayer<firstWidth, secondWidth> second;
    NetworkLayer<secondWidth, 1> last;

    /// Never quite 0 or 100%, so that a result in hand outranks any estimate.
    [[nodiscard]] Chance chanceFor(const Features& features) const;
};

/// The logistic function, of log-odds given as a signal.
Chance chanceOfLogOdds(int logOdds);

} // namespace gemline
