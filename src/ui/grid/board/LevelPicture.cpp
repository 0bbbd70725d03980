#include "ui/grid/board/LevelPicture.hpp"

#include "ui/draw/Primitives.hpp"
#include "ui/draw/Tiles.hpp"
#include "ui/draw/Worlds.hpp"
#include "ui/grid/board/FixturePainter.hpp"
#include "ui/grid/board/Ground.hpp"
#include "ui/grid/modes/ModeLooks.hpp"
#include "words/Labels.hpp"

#include <utility>

namespace gemline::ui {
namespace {

/// The same in a cell whatever is drawn elsewhere, and never like its neighbour's.
char standInLetter(Cell cell, const Colours& colours) {
    const int place = 2 * cell.row + cell.col;
    return colours.letters()[static_cast<std::size_t>(place) % colours.letters().size()];
}

void drawUndealtTile(Surface& surface, Tile tile, TilePose pose, char standIn) {
    const bool lacksColour =
        tile.letter == cleared && leavesRoomForGem(tile.terrain) && tile != prismTile;
    if (lacksColour) drawTile(surface, {standIn}, {pose.centre, pose.size * 0.7F, 0.42F});
    drawTile(surface, tile, pose);
}

} // namespace

void drawLayout(Surface& surface, const BoardGeometry& geometry, const Level& level,
                Ambience ambience) {
    const Board& layout = level.layout;
    const Floors floors = floorsOf(layout);
    const FixtureMotion motion{.ambience = ambience, .springs = SpringClock{}};
    drawCells(surface, geometry, floors, 0.92F);
    drawFixturesUnderPieces(surface, geometry, layout, motion);
    drawFloors(surface, geometry, floors);
    layout.size().forEachCell([&](Cell cell) {
        drawUndealtTile(
            surface, layout.at(cell),
            {geometry.pointAt(placeOf(cell)), geometry.cell * 0.96F, 1, 0, ambience.seconds},
            standInLetter(cell, level.rules.coloursInPlay()));
    });
    drawFixturesOverPieces(surface, geometry, layout, motion);
}

Box levelPicture(Level level) {
    return drawing([level = std::move(level)](Surface& surface, Rect rect) {
        Palette lighter = worldOf(level.card).palette;
        surface.fill(rect, theme::radius, {lighter.deep.towards(theme::black, 0.4F)});
        lighter.deep = lighter.panel.towards(lighter.edge, 0.25F);
        const Palette own = std::exchange(surface.palette, lighter);
        drawLayout(surface, BoardGeometry::fit(level.layout.size(), rect.inset(rect.height / 20)),
                   level);
        surface.palette = own;
    });
}

Box starsBox(int earned, float size) {
    return drawing([earned](Surface& surface, Rect rect) {
               drawStars(surface, earned, rect.centre(), rect.height);
           })
        .sized({2.8F * size, size})
        .described(countOfStars(earned));
}

} // namespace gemline::ui
