#pragma once

#include "core/grid/rules/GridPosition.hpp"

#include <vector>

// The Mine: rows of earth and rock under the gems, and more of them without end.
namespace gemline {

inline constexpr BoardSize shaftSize{9, 8};

inline constexpr GridRules mineRules{
    .colours = 5,
    .specials = true,
    .combos = true,
    .comboIsAMove = true,
    .reshuffle = true,
    .moveLimit = 24,
    .scoring = {.gem = 0, .forMaking = {}, .terrain = 0, .spareMove = 0},
    .digging = {.line = 7,
                .rowsADescent = 1,
                .metresARow = 5,
                .movesADescent = 4,
                .movesATreasure = 2,
                .treasurePercent = 7,
                .hardening = 35}};

GridGame dealMine(const GridRules& rules, Random random);

/// The blocks that are left above the line.
int blocksAboveLine(const GridPosition& position);

/// As often as the line has been reached. It appends to `record`, if given.
void descendIfDug(GridPosition& position, Random& random, std::vector<Wave>* record);

} // namespace gemline
