#pragma once

#include "ui/shell/Shell.hpp"

#include <optional>
#include <string_view>

// How a duel of either game begins. Gem Row's startDuel() is in ui/row/setup.
namespace gemline::ui {

/// As the settings note it, once it is finished or skipped.
inline constexpr std::string_view versusLessonName = "versus";

/// The unfinished game that a new one of this kind would displace, if it counts for the rating.
std::optional<AnyDuel> ratedGameWaiting(Profile& profile, DuelKind kind);

/// Plays a new game, once the player has agreed to give up any rated one that it displaces.
void playDuel(Shell& shell, AnyDuel game);

/// The same, as the first game of the match that the settings ask for.
void startMatch(Shell& shell, AnyDuel game);

/// The player starts. With no rival, against the friend whom the settings name.
PerSeat<Player> playersFor(const Settings& settings, std::optional<Opponent> rival);

/// By way of the lesson if that is due.
void startDuel(Shell& shell, VersusSetup setup);

/// Against the rival who waits at this world's end.
void startArena(Shell& shell, const std::string& world);

} // namespace gemline::ui
