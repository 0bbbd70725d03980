#include "ui/draw/Motifs.hpp"

#include "ui/draw/Theme.hpp"

#include <array>

namespace gemline::ui {

void drawCard(Surface& surface, Rect rect) {
    surface.fill(rect, theme::radius + 2, theme::card);
    surface.outline(rect, theme::radius + 2, 1, theme::edge.faded(0.7F));
}

void drawBar(Surface& surface, Rect rect, float fraction, Colour colour) {
    surface.fill(rect, rect.height / 2, {theme::well});
    if (fraction <= 0) return;
    rect.width = std::max(rect.width * std::min(fraction, 1.F), rect.height);
    surface.fill(rect, rect.height / 2, {colour, colour.faded(0.75F)});
}

void drawBadge(Surface& surface, std::string_view text, Point centre, Colour colour) {
    const TextStyle style{theme::small.size, theme::night, true, Align::Centre};
    surface.fill(Rect::around(centre, surface.widthOf(text, style) + 16, 22), 11, {colour});
    surface.text(text, centre, style);
}

void drawChevron(Surface& surface, Point centre, Point direction, float size, Colour colour) {
    const Point tip = centre + direction * (size / 4);
    const Point side = Point{-direction.y, direction.x} * (size / 2);
    const Point back = centre - direction * (size / 4);
    surface.line(back + side, tip, size / 5, colour);
    surface.line(back - side, tip, size / 5, colour);
}

void drawDot(Surface& surface, Point centre, float diameter, Colour colour) {
    surface.fill(Rect::around(centre, diameter, diameter), diameter / 2, {colour});
}

void drawGlow(Surface& surface, Point centre, float diameter, Colour colour) {
    surface.light(Light::Glow, Rect::around(centre, diameter, diameter), {colour});
}

Sprite spriteOfGem(char letter) {
    using enum Sprite;
    constexpr auto sprites = std::to_array<Entry<char, Sprite>>({{'r', Red},
                                                                 {'g', Green},
                                                                 {'b', Blue},
                                                                 {'y', Yellow},
                                                                 {'o', Orange},
                                                                 {'p', Purple},
                                                                 {'w', White}});
    return lookUp(sprites, letter);
}

void drawTile(Surface& surface, Tile tile, Point centre, float size, float alpha) {
    const auto layer = [&](Sprite sprite, float scale) {
        surface.sprite(sprite, Rect::around(centre, size * scale, size * scale),
                       {Colour{}.faded(alpha)});
    };
    if (tile.isEmpty()) return;
    if (tile.special == Special::Prism) return layer(Sprite::Prism, 1.06F);

    const bool isRinged = tile.special == Special::Flame || tile.special == Special::Nova;
    if (isRinged) layer(tile.special == Special::Flame ? Sprite::Flame : Sprite::Nova, 1.1F);
    layer(spriteOfGem(tile.letter), isRinged ? 0.8F : 1);
    if (tile.special == Special::Star) layer(Sprite::Star, 1.06F);
}

Colour colourOf(Tile tile) {
    return tile.letter == colourless ? theme::white : lookUp(theme::gems, tile.letter);
}

} // namespace gemline::ui
