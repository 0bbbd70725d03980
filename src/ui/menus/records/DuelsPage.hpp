#pragma once

#include "ui/layout/Box.hpp"
#include "ui/shell/Shell.hpp"

#include <optional>

namespace gemline::ui {

struct DuelsChoice {
    std::optional<GameKind> game = GameKind::Row; ///< Empty for the history of both.
    int page = 0;                                 ///< Of the history.
};

/// The player's rating at a game, how they stand with each rival, and how well they have been
/// playing; or the history. `chosen` must outlive it.
Box duelsPage(Shell& shell, DuelsChoice& chosen);

} // namespace gemline::ui
