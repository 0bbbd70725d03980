#pragma once

#include "ui/grid/board/BoardGeometry.hpp"
#include "ui/grid/board/Phase.hpp"
#include "ui/motion/Effects.hpp"
#include "ui/sound/Sound.hpp"

#include <vector>

namespace gemline::ui {

/// The bursts, blasts, shake and floating points of a phase that is beginning. They grow with the
/// wave's place in its cascade.
void addFireworks(Effects& effects, const Phase& phase, const BoardGeometry& geometry);

/// What a wave deserves to be called, such as "Dazzling!"; empty for most.
std::string praiseFor(const Wave& wave);

std::vector<Cue> cuesOf(const Phase& phase);

} // namespace gemline::ui
