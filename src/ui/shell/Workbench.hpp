#pragma once

#include "core/grid/workshop/LevelEditor.hpp"

#include <string>

namespace gemline::ui {

/// The Workshop as it was left. It outlasts that screen, so that a try loses nothing of it.
struct Workbench {
    std::string id; ///< Empty until the level is kept.
    LevelEditor editor;
    Level kept = editor.level(); ///< As the profile last had it, to tell a change from outside.
    Cell cursor{};
    bool showsHeat = false;
};

} // namespace gemline::ui
