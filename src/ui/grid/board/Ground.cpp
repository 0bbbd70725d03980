#include "ui/grid/board/Ground.hpp"

#include "ui/draw/Frames.hpp"
#include "ui/draw/Primitives.hpp"
#include "ui/draw/TerrainLooks.hpp"

namespace gemline::ui {
namespace {

bool isGapAmong(const Floors& floors, BoardSize size, Cell cell) {
    return layerOf(floors[size.ordinalOf(cell)]) == Layer::Void;
}

} // namespace

Floors floorsOf(const Board& board) {
    Floors floors;
    board.size().forEachCell([&](Cell cell) {
        floors.push_back(board.at(cell).isGap() ? board.at(cell).terrain : board.floorAt(cell));
    });
    return floors;
}

void drawCells(Surface& surface, const BoardGeometry& geometry, const Floors& floors,
               float opacity) {
    const Palette& palette = surface.palette;
    geometry.size.forEachCell([&](Cell cell) {
        const Colour colour = (cell.row + cell.col) % 2 == 0
                                  ? palette.deep.towards(palette.panel, 0.6F)
                                  : palette.deep;
        if (!isGapAmong(floors, geometry.size, cell))
            surface.fill(geometry.squareAt(placeOf(cell)), 0, {colour.faded(opacity)});
    });
}

void drawBoardFrame(Surface& surface, const BoardGeometry& geometry, const Floors& floors,
                    const std::string& picture, float width) {
    // Two sides of it must fit into a gap of one cell.
    const bool hasGaps = std::ranges::count(floors, Layer::Void, layerOf) > 0;
    drawFrame(surface, picture, geometry.rect, hasGaps ? std::min(width, geometry.cell / 5) : width,
              geometry.size, [&](Cell cell) {
                  return geometry.size.contains(cell) && !isGapAmong(floors, geometry.size, cell);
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
