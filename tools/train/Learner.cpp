#include "Learner.hpp"

namespace gemline::train {
namespace {

constexpr float ceiling = mostUnits;

Vector<inputCount> inUnits(const Features& features) {
    Vector<inputCount> inputs{};
    std::ranges::transform(features, inputs.begin(), [](std::int16_t signal) {
        return static_cast<float>(signal) / signalUnit;
    });
    return inputs;
}

template <std::size_t Count>
Vector<Count> clipped(Vector<Count> values) {
    for (float& value : values) value = std::min(std::max(value, 0.0F), ceiling);
    return values;
}

/// A neuron that was clipped had no say, and takes no blame.
template <std::size_t Count>
Vector<Count> whereActive(Vector<Count> slopes, const Vector<Count>& outputs) {
    for (std::size_t i = 0; i < Count; ++i) {
        if (outputs[i] <= 0 || outputs[i] >= ceiling) slopes[i] = 0;
    }
    return slopes;
}

float logistic(float logOdds) {
    return static_cast<float>(chanceOfLogOdds(static_cast<int>(logOdds * signalUnit)).fraction());
}

} // namespace

void Learner::study(const Lesson& lesson) {
    const auto inputs = inUnits(lesson.features);
    const auto firstOutputs = clipped(first_.forward(inputs));
    const auto secondOutputs = clipped(second_.forward(firstOutputs));

    // The slope of cross-entropy against the log-odds is just the error in the chance.
    const Vector<1> error{logistic(last_.forward(secondOutputs).front()) - lesson.chance};
    const auto secondSlopes = whereActive(last_.backward(error), secondOutputs);
    const auto firstSlopes = whereActive(second_.backward(secondSlopes), firstOutputs);
    last_.blame(secondOutputs, error);
    second_.blame(firstOutputs, secondSlopes);
    first_.blame(inputs, firstSlopes);
}

void Learner::descend(float rate) {
    first_.descend(rate);
    second_.descend(rate);
    last_.descend(rate);
}

Network Learner::rounded() const {
    return {first_.rounded(), second_.rounded(), last_.rounded()};
}

} // namespace gemline::train
