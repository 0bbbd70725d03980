#pragma once

#include "core/grid/board/LevelCell.hpp"
#include "core/grid/rules/LevelFaults.hpp"
#include "core/grid/workshop/Assessment.hpp"

#include <string>

namespace gemline::ui {

std::string labelOf(Difficulty difficulty);

/// What is wrong, and what to do about it.
std::string sentenceAbout(const LevelFault& fault);

/// Its name and what it does, such as "Ice: it melts when its gem is cleared."
std::string sentenceAbout(const LevelCell& brush);

} // namespace gemline::ui
