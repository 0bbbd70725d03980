#include "ui/grid/board/Ground.hpp"

#include "ui/controls/Input.hpp"
#include "ui/draw/Primitives.hpp"
#include "ui/draw/TerrainLooks.hpp"

namespace gemline::ui {
namespace {

bool isGapAmong(const Floors& floors, BoardSize size, Cell cell) {
    return layerOf(floors[size.ordinalOf(cell)]) == Layer::Void;
}

void drawEdges(Surface& surface, const BoardGeometry& geometry, const Floors& floors, Cell gap) {
    const float thickness = std::min(geometry.cell / 10, 3.F);
    for (const Direction direction : allOf<Direction>()) {
        const Cell next = neighbour(gap, direction);
        if (!geometry.size.contains(next) || isGapAmong(floors, geometry.size, next)) continue;
        const Point way = vectorOf(direction);
        const float length = geometry.cell + thickness;
        surface.fill(Rect::around(geometry.pointAt(placeOf(gap) + way * 0.5F),
                                  way.x != 0 ? thickness : length, way.x != 0 ? length : thickness),
                     0, {surface.palette.edge.towards(surface.palette.accent, 0.35F)});
    }
}

} // namespace

Floors floorsOf(const Board& board) {
    Floors floors;
    board.size().forEachCell([&](Cell cell) {
        floors.push_back(board.at(cell).isGap() ? board.at(cell).terrain : board.floorAt(cell));
    });
    return floors;
}

void drawCells(Surface& surface, const BoardGeometry& geometry, const Floors& floors, float opacity) {
    const Palette& palette = surface.palette;
    geometry.size.forEachCell([&](Cell cell) {
        const Colour colour = (cell.row + cell.col) % 2 == 0
                                  ? palette.deep.towards(palette.panel, 0.6F)
                                  : palette.deep;
        if (!isGapAmong(floors, geometry.size, cell))
            surface.fill(geometry.squareAt(placeOf(cell)), 0, {colour.faded(opacity)});
    });
    geometry.size.forEachCell([&](Cell cell) {
        if (isGapAmong(floors, geometry.size, cell)) drawEdges(surface, geometry, floors, cell);
    });
}

void drawFloors(Surface& surface, const BoardGeometry& geometry, const Floors& floors) {
    geometry.size.forEachCell([&](Cell cell) {
        const std::string_view floor = lookOf(floors[geometry.size.ordinalOf(cell)]).picture;
        if (!floor.empty())
            drawIcon(surface, floor, geometry.pointAt(placeOf(cell)), geometry.cell,
                     theme::pure.faded(0.8F));
    });
}

} // namespace gemline::ui
