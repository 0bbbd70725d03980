#pragma once

#include "core/save/format/SavedGame.hpp"

#include <string>
#include <vector>

// The pictures that a first frame would wait longest for. Paintings are not among them, since no
// frame waits for one.
namespace gemline::ui {

std::vector<std::string> largePicturesOfTitle();
std::vector<std::string> largePicturesOf(const Session& game);

} // namespace gemline::ui
