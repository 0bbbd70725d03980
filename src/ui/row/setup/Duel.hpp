#pragma once

#include "ui/players/StartDuel.hpp"
#include "ui/row/coach/DueLessons.hpp"

namespace gemline::ui {

/// Remembers the choices and starts the game, by way of a lesson if one is due. A friend by link is
/// not remembered, since each such game is sent to someone.
inline void startDuel(Shell& shell, RowSetup setup) {
    shell.changeSettings([&](Settings& settings) {
        settings.row.rules = setup.rules;
        if (!setup.players[Seat::Two].isRemote) settings.row.players = setup.players;
    });
    if (isLessonDue(shell, setup.rules)) return shell.go(to::RowLesson{std::move(setup)});
    if (!setup.seed) setup.seed = shell.offeredSeed();
    startMatch(shell, newSession(setup));
}

} // namespace gemline::ui
