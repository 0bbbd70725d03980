#pragma once

#include "ui/grid/BoardGeometry.hpp"
#include "ui/grid/Phase.hpp"
#include "ui/motion/Effects.hpp"
#include "ui/sound/Sound.hpp"

#include <vector>

namespace gemline::ui {

/// The bursts, blasts and floating points of a phase that is beginning.
void addFireworks(Effects& effects, const Phase& phase, const BoardGeometry& geometry);

std::vector<Cue> cuesOf(const Phase& phase);

} // namespace gemline::ui
