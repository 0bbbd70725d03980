#pragma once

#include "ui/grid/board/Phase.hpp"
#include "ui/sound/Sound.hpp"

#include <string>
#include <vector>

// The words and sounds that greet a phase.
namespace gemline::ui {

/// What a wave deserves to be called, such as "Dazzling!"; empty for most.
std::string praiseFor(const Wave& wave);

std::vector<Cue> cuesOf(const Phase& phase);

} // namespace gemline::ui
