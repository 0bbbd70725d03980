#pragma once

#include "core/grid/generator/Drawing.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace gemline::generator {

/// A choice that changes how hard a level is: what a role is played by, or what a goal asks.
struct Dial {
    static constexpr char goal = '\0';

    char role = goal;
    std::vector<std::string> options; ///< From the easiest to the hardest.
};

/// One way to make terrain and goals of a pattern's roles.
struct Cast {
    std::string title;
    std::vector<Dial> dials{};
};

/// One idea for a level. Any of its casts goes with any of its drawings.
struct Pattern {
    std::string name;
    /// Where luck counts for more, the hint fails at a limit that is tight for the casual bot.
    int leastTargetPercent = 0;
    std::string idea{};
    std::vector<Cast> casts{};
    std::vector<Drawing> drawings{};
};

/// Reads the format of docs/generator.md.
/// @throws std::invalid_argument, which names the pattern and the line.
Pattern parsePattern(std::string_view text, std::string_view name);

} // namespace gemline::generator
