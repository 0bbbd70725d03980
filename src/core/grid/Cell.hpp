#pragma once

#include "core/Names.hpp"

#include <gemline/Grid.hpp>

#include <optional>

namespace gemline {

constexpr auto namesOf(Direction /*tag*/) {
    return std::to_array<std::string_view>({"up", "down", "left", "right"});
}

struct Cell {
    int row;
    int col;

    bool operator==(const Cell&) const = default;
};

constexpr Cell neighbour(Cell cell, Direction direction) {
    switch (direction) {
    case Direction::Up: return {cell.row - 1, cell.col};
    case Direction::Down: return {cell.row + 1, cell.col};
    case Direction::Left: return {cell.row, cell.col - 1};
    case Direction::Right: return {cell.row, cell.col + 1};
    }
    return {-1, -1}; // A value cast from a stray number leads off every board.
}

struct Swap {
    Cell from;
    Direction direction;

    [[nodiscard]] constexpr Cell to() const { return neighbour(from, direction); }
    bool operator==(const Swap&) const = default;
};

/// Empty unless the cells are neighbours.
constexpr std::optional<Swap> swapBetween(Cell from, Cell to) {
    for (const Direction direction : allOf<Direction>()) {
        if (neighbour(from, direction) == to) return Swap{from, direction};
    }
    return std::nullopt;
}

} // namespace gemline
