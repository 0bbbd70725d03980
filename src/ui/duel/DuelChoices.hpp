#pragma once

#include "ui/shell/Shell.hpp"

#include <optional>

// The player's last choices, which each of the two games keeps in its own way.
namespace gemline::ui {

DuelKind chosenKind(const Settings& settings, GameKind game);
/// Empty for a friend.
std::optional<Opponent> chosenRival(const Settings& settings, GameKind game);
void chooseRival(Shell& shell, GameKind game, std::optional<Opponent> rival);

void startDuel(Shell& shell, DuelKind kind, const PerSeat<Player>& players);
/// Chooses the rival, and starts.
void challenge(Shell& shell, Opponent rival, DuelKind kind);

} // namespace gemline::ui
