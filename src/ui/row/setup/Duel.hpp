#pragma once

#include "ui/row/coach/DueLessons.hpp"
#include "ui/shell/Shell.hpp"

namespace gemline::ui {

/// Remembers the choices and starts the game, by way of a lesson if one is due.
inline void startDuel(Shell& shell, RowSetup setup) {
    shell.changeSettings([&](Settings& settings) { settings.row = {setup.rules, setup.players}; });
    if (isLessonDue(shell, setup.rules)) return shell.go(to::RowLesson{std::move(setup)});
    if (!setup.seed) setup.seed = shell.offeredSeed();
    shell.play({newSession(setup)});
}

/// The player starts.
inline void challenge(Shell& shell, Opponent rival, RuleSet rules) {
    RowSetup setup = shell.settings().row;
    setup.rules = rules;
    setup.players[Seat::One].computer.reset();
    setup.players[Seat::Two].computer = rival;
    startDuel(shell, setup);
}

} // namespace gemline::ui
