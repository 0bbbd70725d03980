#pragma once

#include "ui/draw/Surface.hpp"

#include <string>
#include <vector>

// Small positions, drawn as pictures for the menus.
namespace gemline::ui {

/// `gems` is in GemList::toString's form. `showsScores` puts each block's sum under it.
void drawRowExample(Surface& surface, Rect rect, std::string_view gems, bool showsScores);

/// `rows` are in a saved game's form, such as "rg+b".
void drawBoardExample(Surface& surface, Rect rect, const std::vector<std::string>& rows);

} // namespace gemline::ui
