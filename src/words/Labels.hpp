#pragma once

#include "core/save/format/SavedGame.hpp"
#include "core/standing/Badges.hpp"
#include "core/standing/StarRewards.hpp"
#include "words/Translate.hpp"

// What a player calls the things that the core knows by their stored keys.

namespace gemline {

std::string labelOf(GameKind kind);
std::string labelOf(Mode mode);
std::string labelOfVersus();
std::string labelOfWorkshop();
std::string labelOf(RuleSet rules);
/// A rival's strength, such as "Greedy".
std::string labelOf(Opponent opponent);
/// "8×8 · 7 colours".
std::string labelOf(const Variant& variant);

/// "Level 7" or "Expedition 7".
std::string labelOfLevel(Mode mode, int number);
/// "Zen", "Level 7" or "Puzzle 3".
std::string labelOfGame(const GridSession& game);
/// The same, as far as a summary tells it; for Gem Row, its rules.
std::string labelOf(const GameSummary& game);

/// The Journey's and the generator's are translated. A player's own stay as they were written.
std::string titleOfLevel(const LevelCard& card);
std::string lessonOfLevel(const LevelCard& card);

std::string titleOf(const StarReward& reward);
std::string titleOf(const Badge& badge);
std::string taskOf(const Badge& badge);

/// "12,340" or, in the Mine, "120 m".
std::string scoreIn(Mode mode, std::int64_t score);
/// "12 moves".
std::string countOfMoves(std::int64_t moves);
/// "2 stars".
std::string countOfStars(int stars);
/// "3 days in a row".
std::string streakOf(int days);
/// "assisted", or nothing.
std::string assistedMark(bool isAssisted);

} // namespace gemline
