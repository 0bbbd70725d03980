#pragma once

#include "core/grid/rules/Goal.hpp"

#include <string>
#include <string_view>

// A level's goals as text, in level files and in saves.
namespace gemline {

/// "ice", "relic 6", "red 20", "flame 3" or "score 5000".
std::string toString(const Goal& goal);
/// Also takes "20 red gems", "flames: 3", "score 5,000" and the like.
/// @throws std::invalid_argument with a sentence for the user.
Goal parseGoal(std::string_view text);

} // namespace gemline
