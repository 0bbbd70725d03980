#include "ui/draw/Primitives.hpp"

#include "ui/draw/Theme.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

constexpr TextStyle tagStyle{theme::small.size, theme::night, Face::Bold, Align::Centre};

/// One side of a frame: `part`, repeated a whole number of times along the longer side of `rect`.
void drawRepeated(Surface& surface, const Picture& part, Rect rect, float usualLength) {
    const bool isAcross = part.part.width > part.part.height;
    const int count = std::max(
        static_cast<int>(std::lround((isAcross ? rect.width : rect.height) / usualLength)), 1);
    for (int index = 0; index < count; ++index) {
        surface.picture(part, isAcross ? rect.column(index, count) : rect.row(index, count), {});
    }
}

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

/// The picture is a nine-slice whose corners are a quarter of its side. Only the outer 60% of each
/// side has ink.
void drawFrame(Surface& surface, const std::string& picture, Rect inside, float width) {
    const float corner = width * 2.18F;
    constexpr float inked = 0.6F;
    const Rect outer = inside.inset(-width);
    for (const float across : {0.F, 1.F}) {
        for (const float down : {0.F, 1.F}) {
            surface.picture({picture, {across * 0.75F, down * 0.75F, 0.25F, 0.25F}},
                            Rect::square(outer.inset(corner / 2).at(across, down), corner), {});
        }
    }
    Rect rows = outer.inset(corner, 0);
    Rect columns = outer.inset(0, corner);
    Rect sourceRows{0.25F, 0, 0.5F, 1};
    Rect sourceColumns{0, 0.25F, 1, 0.5F};
    for (const auto cut : {&Rect::cutTop, &Rect::cutBottom}) {
        drawRepeated(surface, {picture, (sourceRows.*cut)(inked / 4, 0)},
                     (rows.*cut)(inked * corner, 0), 2 * corner);
    }
    for (const auto cut : {&Rect::cutLeft, &Rect::cutRight}) {
        drawRepeated(surface, {picture, (sourceColumns.*cut)(inked / 4, 0)},
                     (columns.*cut)(inked * corner, 0), 2 * corner);
    }
}

} // namespace gemline::ui
