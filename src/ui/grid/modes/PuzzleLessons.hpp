#pragma once

#include "core/grid/session/Puzzles.hpp"
#include "words/Translate.hpp"

#include <array>

namespace gemline::ui {

/// No move can fail these five, so each shows one idea instead.
inline constexpr auto puzzleLessons = std::to_array<Message>({
    msg("Clear every gem. Here one swap makes two matches at once."),
    msg("Nothing refills. Gems fall when those below them go, and may match again."),
    msg("One swap can finish two columns side by side."),
    msg("Two moves now. Think where the gems will land after the first."),
    msg("Count each colour: all of its gems must go in threes or more."),
});
static_assert(puzzleLessons.size() == lessonPuzzles);

/// Empty for all but the first puzzles.
inline std::string lessonOfPuzzle(int number) {
    return number >= 1 && number <= std::ssize(puzzleLessons)
               ? tr(puzzleLessons.at(static_cast<std::size_t>(number - 1)))
               : "";
}

} // namespace gemline::ui
