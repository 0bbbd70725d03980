#pragma once

#include "core/util/Names.hpp"

#include <gemline/Grid.hpp>

#include <optional>
#include <vector>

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

/// By the number of each direction. Comparing directions would branch, and random moves mispredict.
inline constexpr auto stepsByDirection = [] {
    std::array<Cell, allOf<Direction>().size()> steps{};
    steps[static_cast<std::size_t>(Direction::Up)] = {-1, 0};
    steps[static_cast<std::size_t>(Direction::Down)] = {1, 0};
    steps[static_cast<std::size_t>(Direction::Left)] = {0, -1};
    steps[static_cast<std::size_t>(Direction::Right)] = {0, 1};
    return steps;
}();

constexpr Cell neighbour(Cell cell, Direction direction) {
    const auto number = static_cast<std::size_t>(direction);
    // A value cast from a stray number leads off every board.
    if (number >= stepsByDirection.size()) return {-1, -1};
    const Cell step = stepsByDirection[number];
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

    template <class Test>
    [[nodiscard]] int countCellsWhere(Test test) const {
        int count = 0;
        forEachCell([&](Cell cell) { count += test(cell) ? 1 : 0; });
        return count;
    }

    /// In reading order.
    template <class Test>
    [[nodiscard]] std::vector<Cell> cellsWhere(Test test) const {
        std::vector<Cell> found;
        forEachCell([&](Cell cell) {
            if (test(cell)) found.push_back(cell);
        });
        return found;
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
