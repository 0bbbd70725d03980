#pragma once

#include "DenseLayer.hpp"

namespace gemline::train {

/// What the network should have said of a position.
struct Lesson {
    Features features;
    float chance;
};

/// A Network while it learns.
class Learner {
public:
    explicit Learner(Random& random) : first_(random), second_(random), last_(random) {}

    /// Notes how the weights should change, for the next descend().
    void study(const Lesson& lesson);
    void descend(float rate);

    [[nodiscard]] Network rounded() const;

private:
    DenseLayer<inputCount, firstWidth> first_;
    DenseLayer<firstWidth, secondWidth> second_;
    DenseLayer<secondWidth, 1> last_;
};

} // namespace gemline::train
