#pragma once

#include "core/grid/rules/Level.hpp"

#include <vector>

// Choosing a level's goals and colours.
namespace gemline {

/// One of each subject that the board and its colours allow, with an amount to start from.
std::vector<Goal> goalsOnOffer(const Level& level);

/// Adds it, if there is room, or removes the one with its subject.
void toggleGoal(Level& level, const Goal& goal);

/// One step up or down, of a size that suits its subject. Terrain goes past its most to "all".
void stepGoal(Level& level, const Goal& goal, int by);

/// Unless that would leave too few. A goal of that colour goes with it.
void toggleColour(Level& level, char letter);

/// Terrain that is new since `before` becomes a goal, if there is room, and the goal of terrain
/// that has gone goes too. So most levels need no goal to be chosen.
void matchGoalsToBoard(Level& level, const Board& before);

} // namespace gemline
