#pragma once

#include "core/util/Names.hpp"

#include <gemline/Grid.hpp>

#include <optional>

namespace gemline {

constexpr auto namesOf(Direction /*tag*/) {
    using enum Direction;
    return std::to_array<Named<Direction>>(
        {{Up, "up"}, {Down, "down"}, {Left, "left"}, {Right, "right"}});
}

struct Cell {
    int row;
    int col;

    bool operator==(const Cell&) const = default;
};

constexpr Cell neighbour(Cell cell, Direction direction) {
    // Without a branch, which random moves would mispredict.
    const auto is = [direction](Direction one) { return direction == one ? 1 : 0; };
    const Cell step{is(Direction::Down) - is(Direction::Up),
                    is(Direction::Right) - is(Direction::Left)};
    if (step == Cell{0, 0})
        return {-1, -1}; // A value cast from a stray number leads off every board.
    return {cell.row + step.row, cell.col + step.col};
}

constexpr Direction opposite(Direction direction) {
    using enum Direction;
    constexpr auto opposites = std::to_array<Entry<Direction, Direction>>(
        {{Up, Down}, {Down, Up}, {Left, Right}, {Right, Left}});
    return lookUp(opposites, direction);
}

struct Swap {
    Cell from;
    Direction direction;

    [[nodiscard]] constexpr Cell to() const { return neighbour(from, direction); }
    /// The same exchange, told from the other gem.
    [[nodiscard]] constexpr Swap reversed() const { return {to(), opposite(direction)}; }
    bool operator==(const Swap&) const = default;
};

/// How many rows and columns a board has.
struct BoardSize {
    int height = 0;
    int width = 0;

    [[nodiscard]] constexpr int cells() const { return height * width; }
    [[nodiscard]] constexpr bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < height && cell.col >= 0 && cell.col < width;
    }
    [[nodiscard]] constexpr bool contains(Swap swap) const {
        return contains(swap.from) && contains(swap.to());
    }

    /// How many cells come before this one in reading order.
    [[nodiscard]] constexpr std::size_t ordinalOf(Cell cell) const {
        const int ordinal = cell.row * width + cell.col;
        return static_cast<std::size_t>(ordinal);
    }

    /// Visits each cell in reading order.
    template <class Visit>
    void forEachCell(Visit visit) const {
        for (int row = 0; row < height; ++row) {
            for (int col = 0; col < width; ++col) visit(Cell{row, col});
        }
    }

    auto operator<=>(const BoardSize&) const = default;
};

inline BoardSize sizeOf(const Grid& grid) {
    return {grid.height(), grid.width()};
}

/// Empty unless the cells are neighbours.
constexpr std::optional<Swap> swapBetween(Cell from, Cell to) {
    for (const Direction direction : allOf<Direction>()) {
        if (neighbour(from, direction) == to) return Swap{from, direction};
    }
    return std::nullopt;
}

} // namespace gemline
