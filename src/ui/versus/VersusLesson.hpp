#pragma once

#include "core/grid/versus/VersusSession.hpp"
#include "words/Message.hpp"

#include <array>

namespace gemline::ui {

struct VersusLessonStep {
    Message title;
    Message text;
    Swap move;
};

/// The first turn of a real game, whose seed gives just these three moves.
inline constexpr Seed versusLessonSeed = 27;
inline constexpr auto versusLesson = std::to_array<VersusLessonStep>({
    {msg("A point for each gem"),
     msg("You share one board, and have two moves a turn. Line up three."),
     {{3, 1}, Direction::Right}},
    {msg("Earn a free move"),
     msg("Line up four. A move that makes a special gem is free."),
     {{2, 3}, Direction::Right}},
    {msg("Leave them nothing"),
     msg("A special scores for whoever sets it off. Use yours before your turn ends."),
     {{3, 3}, Direction::Down}},
});

} // namespace gemline::ui
