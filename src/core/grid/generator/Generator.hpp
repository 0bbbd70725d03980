#pragma once

#include "core/grid/generator/LevelOrder.hpp"
#include "core/grid/rules/Level.hpp"
#include "core/util/Steps.hpp"

namespace gemline {

/// A level with its moves and stars, named "generated-SEED-TARGET". An order gives the same level
/// on every platform. If no candidate is flawless within the bound on work, it is the least flawed.
/// @throws std::invalid_argument at once, for a target outside generatedTargets, an unknown world,
/// or an order that no pattern can meet.
Steps<Level> generateInSteps(const LevelOrder& order);

} // namespace gemline
