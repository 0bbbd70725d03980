#include "ui/draw/Primitives.hpp"

#include "ui/draw/Theme.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

constexpr TextStyle tagStyle{theme::small.size, theme::night, Face::Bold, Align::Centre};

} // namespace

void drawCard(Surface& surface, Rect rect, float opacity) {
    const Palette& palette = surface.palette;
    surface.fill(rect, theme::radius + 4,
                 Paint{palette.panel, palette.panel.towards(palette.deep, 0.6F)}.faded(opacity));
    surface.outline(rect, theme::radius + 4, 1.5F, palette.edge);
}

void drawWell(Surface& surface, Rect rect) {
    surface.fill(rect, theme::radius, {surface.palette.deep.faded(0.8F)});
}

void drawBar(Surface& surface, Rect rect, float fraction, Colour colour) {
    surface.fill(rect, rect.height / 2, {theme::black.faded(0.55F)});
    if (fraction <= 0) return;
    rect.width = std::max(rect.width * std::min(fraction, 1.F), rect.height);
    surface.fill(rect, rect.height / 2,
                 {colour.towards(theme::pure, 0.35F), colour.towards(theme::black, 0.2F)});
}

void drawTag(Surface& surface, std::string_view text, Point centre, Colour colour) {
    surface.fill(tagAround(surface, text, centre), 11, {colour});
    surface.text(text, centre, tagStyle);
}

Rect tagAround(TextMeasurer& measurer, std::string_view text, Point centre) {
    return Rect::around(centre, measurer.widthOf(text, tagStyle) + 16, 22);
}

void drawChevron(Surface& surface, Point centre, Point direction, float size, Colour colour) {
    const Point tip = centre + direction * (size / 4);
    const Point side = Point{-direction.y, direction.x} * (size / 2);
    const Point back = centre - direction * (size / 4);
    surface.line(back + side, tip, size / 5, colour);
    surface.line(back - side, tip, size / 5, colour);
}

void drawDot(Surface& surface, Point centre, float diameter, Colour colour) {
    surface.fill(Rect::square(centre, diameter), diameter / 2, {colour});
}

void drawTick(Surface& surface, Point centre, Colour colour) {
    drawDot(surface, centre, 24, colour);
    drawIcon(surface, "glyph_tick", centre, 17, theme::night);
}

void drawGlow(Surface& surface, Point centre, float diameter, Colour colour) {
    surface.light(Light::Glow, Rect::square(centre, diameter), {colour});
}

void drawRays(Surface& surface, Point centre, float diameter, Colour colour, float turn) {
    surface.sprite(Sprite::Rays, Rect::square(centre, diameter), {colour, turn, true});
}

void drawIcon(Surface& surface, std::string_view name, Point centre, float size, Colour tint) {
    surface.picture({fmt::format("pictures/{}.png", name)}, Rect::square(centre, size), {tint});
}

void drawIllustration(Surface& surface, std::string_view name, float aspect, Rect rect,
                      float radius) {
    const Rect whole = rect.covered(aspect);
    const Rect part =
        Rect::around({0.5F, 0.5F}, rect.width / whole.width, rect.height / whole.height);
    surface.picture({fmt::format("pictures/{}.jpg", name), part, radius}, rect, {});
}

void drawStars(Surface& surface, int earned, Point centre, float size) {
    for (int star = 0; star < 3; ++star) {
        drawIcon(surface, star < earned ? "star_full" : "star_empty",
                 centre + Point{real(star - 1) * size * 0.9F, 0}, size);
    }
}

void drawMedal(Surface& surface, Medal medal, std::string_view emblem, Point centre, float size) {
    const bool isLocked = medal == Medal::None;
    drawIcon(surface, fmt::format("medal_{}", isLocked ? "locked" : nameOf(medal)), centre, size);
    if (emblem.empty()) return;
    const Colour tint =
        isLocked ? theme::muted.towards(theme::night, 0.45F).faded(0.75F) : theme::pure;
    drawIcon(surface, fmt::format("emblem_{}", emblem), centre - Point{0, size * 0.04F},
             size * 0.52F, tint);
}

} // namespace gemline::ui
