#pragma once

#include "core/grid/board/Cell.hpp"
#include "ui/draw/Geometry.hpp"

namespace gemline::ui {

/// A place on the board, in cells: x is the column and y the row, whole at a cell's centre.
constexpr Point placeOf(Cell cell) {
    return {real(cell.col), real(cell.row)};
}

/// Where a board's cells are on the screen.
struct BoardGeometry {
    BoardSize size;
    float cell;
    Rect rect;

    /// As large as fits in the middle of `room`, short of making a tiny board absurd.
    static BoardGeometry fit(BoardSize size, Rect room) {
        constexpr float largestCell = 96;
        const Point cells{real(size.width), real(size.height)};
        const float cell = std::min({room.width / cells.x, room.height / cells.y, largestCell});
        return {size, cell, Rect::around(room.centre(), cell * cells.x, cell * cells.y)};
    }

    [[nodiscard]] Point pointAt(Point place) const {
        return Point{rect.x, rect.y} + (place + Point{0.5F, 0.5F}) * cell;
    }
    [[nodiscard]] Point placeAt(Point point) const {
        return (point - Point{rect.x, rect.y}) * (1 / cell) - Point{0.5F, 0.5F};
    }
    [[nodiscard]] Rect squareAt(Point place) const {
        return Rect::around(pointAt(place), cell, cell);
    }

    [[nodiscard]] Cell nearestCell(Point place) const {
        return {std::clamp(static_cast<int>(std::lround(place.y)), 0, size.height - 1),
                std::clamp(static_cast<int>(std::lround(place.x)), 0, size.width - 1)};
    }
};

} // namespace gemline::ui
