#pragma once

#include "core/grid/session/Puzzles.hpp"

#include <array>
#include <string_view>

namespace gemline::ui {

/// No move can fail these five, so each shows one idea instead.
inline constexpr auto puzzleLessons = std::to_array<std::string_view>({
    "Clear every gem. Here one swap makes two matches at once.",
    "Nothing refills. Gems fall when those below them go, and may match again.",
    "One swap can finish two columns side by side.",
    "Two moves now. Think where the gems will land after the first.",
    "Count each colour: all of its gems must go in threes or more.",
});
static_assert(puzzleLessons.size() == lessonPuzzles);

/// Empty for all but the first puzzles.
constexpr std::string_view lessonOfPuzzle(int number) {
    return number >= 1 && number <= std::ssize(puzzleLessons)
               ? puzzleLessons.at(static_cast<std::size_t>(number - 1))
               : "";
}

} // namespace gemline::ui
