#pragma once

#include "core/grid/session/GridSession.hpp"
#include "core/standing/DailyStanding.hpp"

#include <string>

// What Gem Grid says to the player during a game.
namespace gemline::ui {

/// Of a level or one of the first puzzles; otherwise empty.
std::string lessonOf(const GridSession& game);

/// For the space beside the board; often empty.
std::string adviceFor(const GridSession& game, const DailyStanding& daily, bool usesKeyboard);

} // namespace gemline::ui
