#pragma once

#include "ui/layout/Box.hpp"
#include "ui/shell/Shell.hpp"

namespace gemline::ui {

struct ScoresChoice {
    Mode mode = Mode::Classic;
    int variant = 0; ///< Of those that the mode has scores on.
};

/// A mode's best ten, the first three on a podium. `chosen` must outlive it.
Box scoresPage(Shell& shell, ScoresChoice& chosen);

} // namespace gemline::ui
