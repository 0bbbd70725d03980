#include "core/row/eval/Weights.hpp"

namespace gemline {
namespace {

constexpr Network classicNetwork{
#include "core/row/eval/weights/classic.inc"
};

constexpr Network arcadeNetwork{
#include "core/row/eval/weights/arcade.inc"
};

constexpr Network runsNetwork{
#include "core/row/eval/weights/runs.inc"
};

} // namespace

const Network& networkFor(RuleSet rules) {
    switch (rules) {
    case RuleSet::Arcade: return arcadeNetwork;
    case RuleSet::Runs: return runsNetwork;
    case RuleSet::Classic: break;
    }
    return classicNetwork;
}

} // namespace gemline
