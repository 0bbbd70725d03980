#pragma once

#include "core/standing/Badges.hpp"
#include "core/standing/Standing.hpp"

#include <variant>

namespace gemline {

enum class HelpKind : std::uint8_t { Hint, Undo };

struct DailyGold {};
struct PuzzleGold {};
/// What a win would add to the rating. A loss would still count.
struct RatedWin {};

/// Something that only an unassisted game can earn.
using Prize = std::variant<DailyGold, PuzzleGold, Badge, RatedWin>;

/// What help would put out of this game's reach, if the player would mind: a prize that there is
/// no second try for, or a badge or a rated win that the game is well on its way to.
std::optional<Prize> costOfHelp(const Session& game, HelpKind help, const Records& records,
                                const Standing& standing);

} // namespace gemline
