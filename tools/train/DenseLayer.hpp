#pragma once

#include "core/row/eval/Network.hpp"

#include <gemline/Random.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace gemline::train {

template <std::size_t Count>
using Vector = std::array<float, Count>;

/// The weights from one input to every output, with what Adam keeps about each.
template <std::size_t Count>
struct Fan {
    Vector<Count> weights{};
    Vector<Count> gradient{};
    Vector<Count> mean{};
    Vector<Count> meanSquare{};

    /// One step of Adam, which uses up the gradient.
    void descend(float rate) {
        constexpr float most = mostUnits;
        // Keeps the averages of an unused input from decaying into subnormals, which are slow.
        constexpr float trickle = 1e-12F;
        for (std::size_t i = 0; i < Count; ++i) {
            const float slope = gradient[i] + trickle;
            mean[i] += 0.1F * (slope - mean[i]);
            meanSquare[i] += 0.002F * (slope * slope - meanSquare[i]);
            const float step = rate * mean[i] / (std::sqrt(meanSquare[i]) + 1e-4F);
            weights[i] = std::min(std::max(weights[i] - step, -most), most);
        }
        gradient = {};
    }
};

/// A NetworkLayer while it learns, in floating point. It is stored by input, so that its loops can
/// be vectorised without reordering any sum, and so give the same bits at any vector width.
template <std::size_t Inputs, std::size_t Outputs>
class DenseLayer {
public:
    explicit DenseLayer(Random& random) {
        constexpr int steps = 1000;
        const float reach = std::sqrt(3 / float{Inputs});
        for (Fan<Outputs>& fan : fans_) {
            for (float& weight : fan.weights) {
                weight = reach * static_cast<float>(random.below(2 * steps + 1) - steps) / steps;
            }
        }
    }

    [[nodiscard]] Vector<Outputs> forward(const Vector<Inputs>& inputs) const {
        Vector<Outputs> outputs = biases_.weights;
        for (std::size_t i = 0; i < Inputs; ++i) addScaled(outputs, fans_[i].weights, inputs[i]);
        return outputs;
    }

    /// Adds to the gradient, given the loss's slope at each output.
    void blame(const Vector<Inputs>& inputs, Vector<Outputs> slopes) {
        addScaled(biases_.gradient, slopes, 1);
        for (std::size_t i = 0; i < Inputs; ++i) addScaled(fans_[i].gradient, slopes, inputs[i]);
    }

    /// The loss's slope at each input, given that at each output.
    [[nodiscard]] Vector<Inputs> backward(const Vector<Outputs>& slopes) const {
        Vector<Inputs> result{};
        for (std::size_t i = 0; i < Inputs; ++i) {
            for (std::size_t o = 0; o < Outputs; ++o) result[i] += fans_[i].weights[o] * slopes[o];
        }
        return result;
    }

    void descend(float rate) {
        biases_.descend(rate);
        for (Fan<Outputs>& fan : fans_) fan.descend(rate);
    }

    [[nodiscard]] NetworkLayer<Inputs, Outputs> rounded() const {
        NetworkLayer<Inputs, Outputs> layer{};
        for (std::size_t o = 0; o < Outputs; ++o) {
            layer[o].bias = fixedPoint(biases_.weights[o]);
            for (std::size_t i = 0; i < Inputs; ++i) {
                layer[o].weights[i] = fixedPoint(fans_[i].weights[o]);
            }
        }
        return layer;
    }

private:
    static void addScaled(Vector<Outputs>& sum, const Vector<Outputs>& terms, float factor) {
        for (std::size_t o = 0; o < Outputs; ++o) sum[o] += terms[o] * factor;
    }

    static std::int16_t fixedPoint(float weight) {
        return static_cast<std::int16_t>(weight * weightUnit + std::copysign(0.5F, weight));
    }

    std::array<Fan<Outputs>, Inputs> fans_;
    Fan<Outputs> biases_;
};

} // namespace gemline::train
