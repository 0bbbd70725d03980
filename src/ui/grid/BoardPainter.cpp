#include "ui/grid/BoardPainter.hpp"

#include "ui/draw/Motifs.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/draw/Typeset.hpp"

#include <algorithm>

namespace gemline::ui {
namespace {

constexpr float gemScale = 0.96F;

/// The dark squares are the bare background: filling under them would cost a quarter of a frame.
void drawSquares(Surface& surface, const BoardGeometry& geometry) {
    const Rect frame = geometry.rect.inset(-boardFrame);
    surface.outline(frame, theme::radius, 1.5F, theme::edge);
    geometry.size.forEachCell([&](Cell cell) {
        if ((cell.row + cell.col) % 2 != 0) return;
        surface.fill(geometry.squareAt(placeOf(cell)), 0, {theme::square});
    });
}

void drawMark(Surface& surface, Rect square, Colour colour, float fill) {
    surface.fill(square.inset(1), square.width / 7, {colour.faded(fill)});
    surface.outline(square.inset(1), square.width / 7, std::clamp(square.width / 24, 1.5F, 3.F),
                    colour);
}

} // namespace

void drawBoard(Surface& surface, const BoardGeometry& geometry, const Timeline& timeline,
               const GemPicker& picker) {
    drawSquares(surface, geometry);
    surface.clip(geometry.rect.inset(2 - boardFrame));
    const auto selected = picker.selected();
    if (const auto cell = picker.pointedCell()) {
        const Colour colour = picker.usesKeyboard() ? theme::focus : theme::white.faded(0.25F);
        drawMark(surface, geometry.squareAt(placeOf(*cell)), colour, 0.2F);
    }
    if (selected) drawMark(surface, geometry.squareAt(selected->place), theme::gold, 0.3F);

    // Gems of one colour together make one batch; specials go last, over their neighbours.
    std::vector<Pose> poses = timeline.poses();
    std::ranges::stable_sort(
        poses, {}, [](const Pose& pose) { return std::pair(pose.tile.special, pose.tile.letter); });
    for (const Pose& pose : poses) {
        const float lift = selected && selected->id == pose.id ? 1.08F : 1;
        drawTile(surface, pose.tile, geometry.pointAt(pose.place),
                 geometry.cell * gemScale * pose.scale * lift, pose.alpha);
    }
    surface.clip(std::nullopt);
}

void drawHint(Surface& surface, const BoardGeometry& geometry, Swap swap) {
    for (const Cell cell : {swap.from, swap.to()}) {
        drawMark(surface, geometry.squareAt(placeOf(cell)), theme::good, 0.08F);
    }
    const Point way = vectorOf(swap.direction);
    const Point between = geometry.pointAt(placeOf(swap.from) + way * 0.5F);
    const float size = std::clamp(geometry.cell * 0.4F, 12.F, 36.F);
    drawDot(surface, between, size, theme::good);
    drawChevron(surface, between, way, size / 2, theme::night);
}

void drawBanner(Surface& surface, Rect room, const Banner& banner, float opacity) {
    Rect band = Rect::around(room.centre(), 420, banner.detail.empty() ? 72 : 104);
    surface.fill(band, 16, {theme::square.faded(0.95F * opacity)});
    surface.outline(band, 16, 2, theme::gold.faded(opacity));
    band = band.inset(14);
    drawLabel(surface, banner.headline, band.cutTop(44),
              theme::title.in(theme::gold.faded(opacity)).centred());
    if (banner.detail.empty()) return;
    drawLabel(surface, banner.detail, band, theme::body.in(theme::white.faded(opacity)).centred());
}

} // namespace gemline::ui
