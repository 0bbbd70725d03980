#include "ui/row/table/Tray.hpp"

#include "core/row/RowText.hpp"
#include "ui/draw/Primitives.hpp"
#include "ui/draw/TextLayout.hpp"
#include "ui/draw/Tiles.hpp"

namespace gemline::ui {
namespace {

constexpr float trayHeightInSlots = 1.58F;

/// The picture is three times as wide as high, with ends half as wide as high.
void drawTrayBody(Surface& surface, Seat seat, Rect rect) {
    constexpr float end = 1.F / 6;
    const std::string picture =
        seat == Seat::One ? "pictures/tray_one.png" : "pictures/tray_two.png";
    surface.fill(rect.moved({0, 5}), rect.height / 5, {theme::black.faded(0.4F)});
    surface.picture({picture, {0, 0, end, 1}}, rect.cutLeft(rect.height / 2), {});
    surface.picture({picture, {1 - end, 0, end, 1}}, rect.cutRight(rect.height / 2), {});
    const int lengths = std::max(static_cast<int>(std::lround(rect.width / rect.height / 2)), 1);
    for (int index = 0; index < lengths; ++index)
        surface.picture({picture, {end, 0, 1 - 2 * end, 1}}, rect.column(index, lengths), {});
}

} // namespace

Colour colourOf(const Gem& gem) {
    if (gem.getPower() == GemPower::Wild || gem.getPower() == GemPower::Bomb) return theme::white;
    return colourOf(Tile{nameOf(gem.getType()).front()});
}

Tray Tray::fitting(Rect room, int slots) {
    room.cutBottom(plaqueHeight);
    return {room.fitted((real(slots) + leftEnd + rightEnd) / trayHeightInSlots), slots};
}

void Tray::draw(Surface& surface, Seat seat, int firstEmpty) const {
    drawTrayBody(surface, seat, rect);
    for (int index = firstEmpty; index < slots; ++index)
        drawDot(surface, pointAt(real(index) + 0.5F), slot() * 0.62F, theme::black.faded(0.32F));
    if (firstEmpty >= slots) return;
    const Rect last = Rect::square(pointAt(real(slots) - 0.5F), slot() * 0.7F);
    surface.outline(last, last.width / 2, 2, theme::gold);
    drawIcon(surface, "glyph_records", last.centre(), last.width * 0.55F, theme::gold);
    const Rect plaque = plaqueAt(real(slots - 1), 1);
    surface.fill(plaque, 8, {theme::night.faded(0.85F)});
    const Rect words = plaque.inset(0, 3);
    const TextStyle style = theme::small.in(theme::gold).centred();
    surface.text("Ends", words.row(0, 2).centre(), style);
    surface.text("game", words.row(1, 2).centre(), style);
}

void Tray::drawPin(Surface& surface, float place, std::string_view words, Colour colour,
                   float lean) const {
    const Point edge{pointAt(place).x, rect.y};
    const float half = surface.widthOf(words, theme::small) / 2 + 10;
    const float x = std::min(std::max(edge.x + lean * slot(), rect.x + half), rect.right() - half);
    drawChevron(surface, edge + Point{0, 5}, {0, 1}, 13, colour);
    drawTag(surface, words, {x, edge.y - 10}, colour);
}

} // namespace gemline::ui
