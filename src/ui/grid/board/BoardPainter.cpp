#include "ui/grid/board/BoardPainter.hpp"

#include "ui/controls/Input.hpp"
#include "ui/draw/Primitives.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/draw/Tiles.hpp"

#include <algorithm>

namespace gemline::ui {
namespace {

constexpr float gemScale = 0.96F;

/// A band of light crosses the board every few seconds, and catches some of the gems.
void drawGlint(Surface& surface, const BoardGeometry& geometry, const Pose& pose,
               Ambience ambience) {
    constexpr float period = 5;
    const auto sweep = static_cast<GemId>(ambience.seconds / period);
    if (!pose.tile.isGem() || (pose.id * 7 + sweep) % 3 != 0) return;
    const float along =
        (pose.place.x + pose.place.y) / real(geometry.size.width + geometry.size.height);
    const float time = progressOf(std::fmod(ambience.seconds, period), 1 + 1.6F * along, 0.6F);
    if (time <= 0 || time >= 1 || ambience.liveliness == 0) return;
    surface.sprite(Sprite::Spark,
                   Rect::square(geometry.pointAt(pose.place - Point{0.17F, 0.2F}),
                                geometry.cell * 0.7F * thereAndBack(time)),
                   {Colour{}.faded(ambience.liveliness), time, true});
}

/// It leans towards its move for a moment in every two seconds, under a sparkle that stays.
float wiggleAt(Ambience ambience) {
    return thereAndBack(progressOf(std::fmod(ambience.seconds, 2.F), 0, 0.7F)) *
           ambience.liveliness;
}

TilePose poseOnScreen(const BoardGeometry& geometry, const Timeline& timeline, const Pose& pose,
                      const PieceMotion& life) {
    TilePose shown{geometry.pointAt(pose.place), geometry.cell * gemScale * pose.scale, pose.alpha,
                   0, life.ambience.seconds + 0.37F * real(pose.id % 16)};
    if (timeline.isGap(geometry.nearestCell(pose.place))) shown.alpha *= 0.15F;
    // So that a spring's water, or a belt's track, shows round what stands on it.
    const FixtureRules& under =
        rulesOf(timeline.fixtures().fixtureAt(geometry.nearestCell(pose.place)));
    if (under.gives != Terrain::None) shown.size *= 0.86F;
    if (under.carries && layerOf(pose.tile.terrain) == Layer::Block) shown.size *= 0.72F;
    if (life.picked == pose.id && pose.tile.canMove()) {
        const float swing = std::sin(7 * life.ambience.seconds) * life.ambience.liveliness;
        shown.size *= 1.1F + 0.03F * swing;
        shown.turn = 0.13F * swing;
    }
    if (life.pull && (life.picked == pose.id || life.pull->other == pose.id)) {
        const float sense = life.picked == pose.id ? 1 : -0.6F;
        shown.centre = shown.centre + life.pull->offset * (sense * geometry.cell);
    }
    if (life.wiggling && pose.place == placeOf(life.wiggling->from)) {
        shown.centre = shown.centre + vectorOf(life.wiggling->direction) *
                                          (0.12F * geometry.cell * wiggleAt(life.ambience));
    }
    return shown;
}

} // namespace

void drawSquares(Surface& surface, const BoardGeometry& geometry, const Timeline& timeline,
                 float opacity, Ambience ambience) {
    drawCells(surface, geometry, timeline.floors(), opacity);
    drawFixturesUnderPieces(surface, geometry, timeline.fixtures(), {ambience});
    drawFloors(surface, geometry, timeline.floors());
}

void drawMark(Surface& surface, Rect square, Colour colour, float fill) {
    surface.fill(square.inset(1), square.width / 7, {colour.faded(fill)});
    surface.outline(square.inset(1), square.width / 7, std::clamp(square.width / 24, 1.5F, 3.F),
                    colour);
}

void drawPieces(Surface& surface, const BoardGeometry& geometry, const Timeline& timeline,
                Pieces which, const PieceMotion& life) {
    std::vector<Pose> poses = timeline.poses();
    std::erase_if(poses, [&](const Pose& pose) {
        return (pose.tile.special == Special::None) != (which == Pieces::Ordinary);
    });
    // Pieces of one look together make one batch.
    std::ranges::stable_sort(poses, {}, [](const Pose& pose) {
        return std::tuple(pose.tile.terrain, pose.tile.special, pose.tile.letter);
    });
    {
        // A flame may lick over the frame, but a new gem must come from behind it.
        const ScopedClip confined(
            surface, geometry.rect.inset(which == Pieces::Special ? -geometry.cell / 6 : 0));
        for (const Pose& pose : poses)
            drawTile(surface, pose.tile, poseOnScreen(geometry, timeline, pose, life));
        for (const Pose& pose : poses) drawGlint(surface, geometry, pose, life.ambience);
    }
    if (which == Pieces::Ordinary) return;
    drawFixturesOverPieces(surface, geometry, timeline.fixtures(),
                           {life.ambience, timeline.beltStep(), life.springs});
    if (life.wiggling) {
        const Point corner = geometry.pointAt(placeOf(life.wiggling->from) + Point{0.2F, -0.22F});
        surface.sprite(
            Sprite::Spark,
            Rect::square(corner, geometry.cell * (0.6F + 0.5F * wiggleAt(life.ambience))),
            {theme::gold, life.ambience.seconds});
    }
}

void drawHint(Surface& surface, const BoardGeometry& geometry, Swap swap, Colour colour) {
    for (const Cell cell : {swap.from, swap.to()})
        drawMark(surface, geometry.squareAt(placeOf(cell)), colour, 0.08F);
    const Point way = vectorOf(swap.direction);
    const Point between = geometry.pointAt(placeOf(swap.from) + way * 0.5F);
    const float size = std::clamp(geometry.cell * 0.4F, 12.F, 36.F);
    drawDot(surface, between, size, colour);
    drawChevron(surface, between, way, size / 2, theme::night);
}

void drawHand(Surface& surface, const BoardGeometry& geometry, Swap swap, float way) {
    const float size = std::clamp(geometry.cell * 0.75F, 30.F, 52.F);
    const Point fingertip = geometry.pointAt(placeOf(swap.from) + vectorOf(swap.direction) * way);
    drawIcon(surface, "glyph_hand", fingertip + Point{0.125F, 0.41F} * size, size);
}

void drawGuidingHand(Surface& surface, const BoardGeometry& geometry, Swap swap,
                     Ambience ambience) {
    for (const Cell cell : {swap.from, swap.to()})
        drawMark(surface, geometry.squareAt(placeOf(cell)), theme::gold, 0.1F);
    drawHand(surface, geometry, swap,
             easeInOut(progressOf(std::fmod(ambience.seconds, 1.6F), 0.4F, 0.6F)));
}

void drawDiggingLine(Surface& surface, const BoardGeometry& geometry, int rows) {
    const Rect rope = Rect::around(geometry.rect.at(0.5F, real(rows) / real(geometry.size.height)),
                                   geometry.rect.width, 5);
    surface.fill(rope.inset(0, -1.5F), 0, {theme::shadow.faded(0.8F)});
    const int dashes = 2 * geometry.size.width;
    for (int dash = 0; dash < dashes; ++dash)
        surface.fill(rope.column(dash, dashes), 0, {dash % 2 == 0 ? theme::gold : theme::white});
}

void drawThumbnail(Surface& surface, Rect room, const Board& board) {
    const auto geometry = BoardGeometry::fit(board.size(), room);
    board.size().forEachCell([&](Cell cell) {
        drawTile(surface, board.at(cell),
                 {geometry.pointAt(placeOf(cell)), geometry.cell * gemScale});
    });
}

} // namespace gemline::ui
