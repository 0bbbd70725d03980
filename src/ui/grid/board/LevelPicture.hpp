#pragma once

#include "core/grid/rules/Level.hpp"
#include "ui/grid/board/BoardGeometry.hpp"
#include "ui/layout/Box.hpp"
#include "ui/motion/Easing.hpp"

// A level before it is dealt. The gems that a seed will choose are faint.
namespace gemline::ui {

void drawLayout(Surface& surface, const BoardGeometry& geometry, const Level& level,
                Ambience ambience = {0, 0});

/// In its own world's colours, as large as its room allows.
Box levelPicture(Level level);

/// Three, of which so many are earned.
Box starsBox(int earned, float size = 20);

} // namespace gemline::ui
