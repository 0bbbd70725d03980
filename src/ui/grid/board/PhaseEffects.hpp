#pragma once

#include "ui/grid/board/BoardGeometry.hpp"
#include "ui/grid/board/Phase.hpp"
#include "ui/motion/Effects.hpp"

namespace gemline::ui {

/// Whether the points of a wave float up from it.
enum class WavePoints : bool { Hidden, Shown };

/// The bursts, blasts, shake and floating points of a phase that is beginning. They grow with the
/// wave's place in its cascade.
void addPhaseEffects(Effects& effects, const Phase& phase, const BoardGeometry& geometry,
                     WavePoints points = WavePoints::Shown);

} // namespace gemline::ui
