#pragma once

#include "ui/shell/Shell.hpp"

namespace gemline::ui {

/// As the settings note it, once it is finished or skipped.
inline constexpr std::string_view rowLessonName = "row";

/// Remembers the choices and starts the game, by way of the lesson for someone who has never
/// played.
inline void startDuel(Shell& shell, RowSetup setup) {
    shell.changeSettings([&](Settings& settings) { settings.row = {setup.rules, setup.players}; });
    const bool isNewcomer = !shell.hasTaught(rowLessonName) &&
                            shell.profile().records().duels.empty() &&
                            shell.profile().unfinished(GameKind::Row).empty();
    if (isNewcomer) return shell.go(to::RowLesson{std::move(setup)});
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
