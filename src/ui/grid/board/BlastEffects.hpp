#pragma once

#include "ui/grid/board/BoardGeometry.hpp"
#include "ui/grid/board/Phase.hpp"
#include "ui/motion/Effects.hpp"

namespace gemline::ui {

/// The light and the shake of the specials that a wave sets off.
void addBlastEffects(Effects& effects, const Wave& wave, const BoardGeometry& geometry);

/// Whether it takes half of the board or more.
bool isAWipe(const Wave& wave, BoardSize size);

} // namespace gemline::ui
