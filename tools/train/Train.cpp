// Prints the evaluator's weights for one rule set, learnt from nothing by temporal-difference
// self-play. See docs/evaluator.md.

#include "SelfPlay.hpp"
#include "core/util/Entropy.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <memory>
#include <optional>
#include <span>

namespace gemline::train {
namespace {

constexpr int gamesAStep = 8;
constexpr float highestRate = 0.002F;

struct TrainingPlan {
    RuleSet rules;
    int games;
    Seed seed;
};

std::optional<TrainingPlan> planFrom(std::span<char*> arguments) {
    if (arguments.size() != 4) return std::nullopt;
    const auto rules = fromName<RuleSet>(arguments[1]);
    const auto games = parseInteger<int>(arguments[2]);
    const auto seed = parseInteger<Seed>(arguments[3]);
    if (!rules || !games || *games < 1 || !seed) return std::nullopt;
    return TrainingPlan{*rules, *games, *seed};
}

/// It rises while Adam learns the size of the gradients, then falls to nothing, which averages the
/// luck of the last games away.
float rateAt(float progress) {
    constexpr float warmUp = 0.01F;
    return highestRate * std::min(progress / warmUp, 1 - progress);
}

/// The games are played by the rounded network, so it learns the play that it will be used for.
Network trained(const TrainingPlan& plan) {
    Random random(plan.seed);
    const RowRules rules = rulesFor(plan.rules);
    const auto learner = std::make_unique<Learner>(random);
    Network network = learner->rounded();
    for (int game = 1; game <= plan.games; ++game) {
        for (const Lesson& lesson : lessonsOfAGame(network, rules, random)) learner->study(lesson);
        if (game % gamesAStep != 0) continue;
        learner->descend(rateAt(static_cast<float>(game) / static_cast<float>(plan.games)));
        network = learner->rounded();
    }
    return network;
}

template <std::size_t Inputs, std::size_t Outputs>
void print(const NetworkLayer<Inputs, Outputs>& layer) {
    fmt::print("{{{{\n");
    for (const Neuron<Inputs>& neuron : layer) {
        fmt::print("{{{{{}}},{}}},\n", fmt::join(neuron.weights, ","), neuron.bias);
    }
    fmt::print("}}}},\n");
}

void printWeights(const TrainingPlan& plan) {
    const Network network = trained(plan);
    fmt::print("// Written by gemline-train {} {} {}: each line is a neuron's weights and bias.\n",
               nameOf(plan.rules), plan.games, plan.seed);
    print(network.first);
    print(network.second);
    print(network.last);
}

} // namespace
} // namespace gemline::train

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape)
    using namespace gemline;
    const auto plan = train::planFrom({argv, static_cast<std::size_t>(argc)});
    if (!plan) {
        fmt::print(stderr, "Usage: gemline-train {} GAMES SEED\n", choicesOf<RuleSet>("|", "|"));
        return 2;
    }
    train::printWeights(*plan);
}
