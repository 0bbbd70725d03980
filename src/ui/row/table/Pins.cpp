#include "ui/row/table/Pins.hpp"

#include "ui/draw/GemCanvas.hpp"
#include "ui/draw/Primitives.hpp"

#include <span>

namespace gemline::ui {
namespace {

Point tipOf(const Pin& pin, const Tray& tray) {
    return tray.pointAt(pin.place) +
           tray.pinSide() * (std::min(tray.rect.width, tray.rect.height) / 2);
}

/// Each in turn is pushed on, along `way`, until it is inside the tray's length and clear of those
/// before it.
void pushApart(std::span<Rect> tags, const Tray& tray, float way) {
    const Axis axis = tray.axis();
    const auto front = [&](Rect rect) {
        return way * along(axis, way > 0 ? rect.at(0, 0) : rect.at(1, 1));
    };
    for (auto tag = tags.begin(); tag != tags.end(); ++tag) {
        const auto pushTo = [&](float limit) {
            *tag = tag->moved(unitOf(axis) * (way * std::max(limit - front(*tag), 0.F)));
        };
        pushTo(front(tray.rect));
        for (const Rect before : std::span(tags.begin(), tag)) {
            if (before.inset(-1).overlaps(*tag))
                pushTo(front(before) + along(axis, before.size()) + 2);
        }
    }
}

/// In a ring, and to one side of the row, so that it does not look placed.
void drawComingGem(Surface& surface, const Pin& pin, const Tray& tray) {
    const float size = tray.slot() * 0.72F;
    const Point at = tray.pointAt(pin.place) + tray.pinSide() * (tray.slot() * 0.3F);
    surface.line(at, tray.pointAt(pin.place) - tray.pinSide() * (tray.slot() * 0.55F), 3,
                 pin.colour);
    drawDot(surface, at, size + 2, theme::night);
    surface.outline(Rect::square(at, size + 4), size / 2 + 2, 2, pin.colour);
    GemCanvas canvas(surface, size);
    pin.gem->draw(canvas, at.x, at.y);
}

} // namespace

void drawPins(Surface& surface, const TablePlaces& places, std::vector<Pin> pins) {
    std::ranges::stable_sort(pins, std::greater(), &Pin::place);
    std::vector<Rect> tags;
    for (const Pin& pin : pins) {
        const Tray& tray = places.trays[pin.seat];
        const Rect tag = tagAround(surface, pin.words, tipOf(pin, tray));
        tags.push_back(
            tag.moved(tray.pinSide() *
                      (tray.axis() == Axis::Across ? tag.height / 2 - 2 : tag.width / 2 + 2)));
    }
    pushApart(tags, places.trays[Seat::One], -1);
    std::ranges::reverse(tags);
    std::ranges::reverse(pins);
    pushApart(tags, places.trays[Seat::One], 1);

    for (std::size_t index = 0; index < pins.size(); ++index) {
        const Pin& pin = pins[index];
        const Tray& tray = places.trays[pin.seat];
        if (pin.gem) {
            drawComingGem(surface, pin, tray);
        } else {
            drawChevron(surface, tipOf(pin, tray) - tray.pinSide() * 5, tray.pinSide() * -1, 13,
                        pin.colour);
        }
        drawTag(surface, pin.words, tags[index].centre(), pin.colour);
    }
}

} // namespace gemline::ui
