#pragma once

#include "core/util/Table.hpp"

#include <gemline/Grid.hpp>

#include <optional>
#include <string_view>

namespace gemline {

/// A game of N colours uses the first N, unless it names others.
inline constexpr std::string_view gemLetters = "rgbyopw";
static_assert(gemLetters.starts_with(Grid::gems));

constexpr char gemLetter(int colour) {
    return gemLetters[static_cast<std::size_t>(colour)];
}

/// Undoes gemLetter(). Empty for a letter that is no colour's.
constexpr std::optional<std::size_t> colourNumberOf(char letter) {
    const std::size_t number = gemLetters.find(letter);
    return number != std::string_view::npos ? std::optional(number) : std::nullopt;
}

inline constexpr auto colourNames = std::to_array<Entry<char, std::string_view>>({{'r', "red"},
                                                                                  {'g', "green"},
                                                                                  {'b', "blue"},
                                                                                  {'y', "yellow"},
                                                                                  {'o', "orange"},
                                                                                  {'p', "purple"},
                                                                                  {'w', "white"}});

/// A Grid keeps any letter and matches all but this one. So the three things that must never match
/// are all spelled with it, and one comparison rules them out.
inline constexpr char unmatchable = 'x';
/// A cell whose gem has gone.
inline constexpr char cleared = unmatchable;
/// The padding around a Grid's cells.
inline constexpr char margin = unmatchable;
/// A piece that has no colour, such as a prism or a stone. Its Tile tells it from a cleared cell.
inline constexpr char colourless = unmatchable;

} // namespace gemline
