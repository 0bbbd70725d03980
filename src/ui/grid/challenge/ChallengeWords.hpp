#pragma once

#include "core/grid/session/GridSession.hpp"

#include <string>

namespace gemline::ui {

/// The sender's name, or words for one who gave none.
std::string senderCalled(const std::string& name);

/// What a finished game is measured by: "1,230 points", "5 gems left" or "Solved in 3 moves".
std::string measureOf(const GridSession& game);
/// How it came about: "Level won · 18 moves · assisted".
std::string circumstancesOf(const GridSession& game);

/// "To beat: 1,230", in a few words for the panel.
std::string targetOf(const Challenge& challenge);

std::string warningOfDailyGold();

} // namespace gemline::ui
