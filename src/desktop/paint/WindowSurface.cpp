#include "desktop/paint/WindowSurface.hpp"

#include <utility>

namespace gemline::desktop {
namespace {

/// Straight edges are sharpest on whole pixels.
ui::Rect snapped(ui::Rect rect) {
    const float x = std::round(rect.x);
    const float y = std::round(rect.y);
    return {x, y, std::max(std::round(rect.right()) - x, 1.F),
            std::max(std::round(rect.bottom()) - y, 1.F)};
}

/// `part`, which is in fractions, of `whole`.
ui::Rect partOf(ui::Rect whole, ui::Rect part) {
    const ui::Point corner = whole.at(part.x, part.y);
    return {corner.x, corner.y, part.width * whole.width, part.height * whole.height};
}

ui::Rect fractionOf(ui::Rect whole, ui::Rect part) {
    return {(part.x - whole.x) / whole.width, (part.y - whole.y) / whole.height,
            part.width / whole.width, part.height / whole.height};
}

std::array<ui::Rect, 4> stripsAround(ui::Rect whole, ui::Rect hole) {
    const ui::Rect top = whole.cutTop(hole.y);
    const ui::Rect bottom = whole.cutBottom(whole.bottom() - hole.bottom());
    return {top, bottom, ui::Rect(whole).cutLeft(hole.x),
            whole.cutRight(whole.right() - hole.right())};
}

} // namespace

void WindowSurface::setScale(float scale) {
    if (std::exchange(scale_, scale) != scale) textRenderer_.forgetGlyphs();
}

void WindowSurface::begin(float scale, ui::Colour background) {
    setScale(scale);
    frame_ = Frame(background);
    clip(std::nullopt);
}

bool WindowSurface::backdrop(std::string_view name, float opacity, ui::Rect hidden) {
    const sf::Vector2i size(target_.getSize());
    const Textures::Loaded* loaded = textures_.backdrop(std::string(name), {size.x, size.y});
    if (loaded == nullptr) return false;
    const ui::Rect window{0, 0, ui::real(size.x), ui::real(size.y)};
    const ui::Rect texels{0, 0, loaded->size().x, loaded->size().y};
    const ui::Rect painting = window.covered(texels.width / texels.height);
    Mesh& mesh =
        frame_.meshFor(&loaded->texture, opacity < 1 ? Blend::Premultiplied : Blend::Opaque);
    for (const ui::Rect strip :
         stripsAround(window, hidden.width > 0 ? snapped(inPixels(hidden)) : ui::Rect{})) {
        if (strip.width <= 0 || strip.height <= 0) continue;
        mesh.addTextured(strip, partOf(texels, fractionOf(painting, strip)),
                         {ui::Colour{}.faded(opacity)}, {});
    }
    return true;
}

void WindowSurface::picture(const ui::Picture& picture, ui::Rect rect, ui::Tint tint) {
    if (rect.width <= 0 || rect.height <= 0) return;
    rect = inPixels(rect);
    const Textures::Loaded& loaded =
        textures_.picture(picture.name, rect.width / std::abs(picture.part.width));
    const ui::Rect texels = partOf({0, 0, loaded.size().x, loaded.size().y}, picture.part);
    Mesh& mesh = frame_.meshFor(&loaded.texture);
    if (picture.radius > 0)
        return mesh.addRoundedPicture(snapped(rect), picture.radius * scale_, texels,
                                      transformed(tint).colour);
    mesh.addTextured(rect, texels, transformed(tint), rect.centre());
}

void WindowSurface::fill(ui::Rect rect, float radius, ui::Paint paint) {
    paint = paint.faded(transform.opacity);
    const bool isSolid = radius == 0 && paint.top.alpha == 1 && paint.bottom.alpha == 1;
    frame_.meshFor(nullptr, isSolid ? Blend::Opaque : Blend::Premultiplied)
        .addFill(snapped(inPixels(rect)), radius * scale_, paint);
}

void WindowSurface::outline(ui::Rect rect, float radius, float thickness, ui::Colour colour) {
    frame_.meshFor(nullptr).addOutline(snapped(inPixels(rect)), radius * scale_,
                                       std::round(thickness * scale_),
                                       colour.faded(transform.opacity));
}

void WindowSurface::line(ui::Point from, ui::Point to, float thickness, ui::Colour colour) {
    frame_.meshFor(nullptr).addLine(inPixels(from), inPixels(to), std::max(thickness * scale_, 1.F),
                                    colour.faded(transform.opacity));
}

void WindowSurface::sprite(ui::Sprite sprite, ui::Rect rect, ui::Tint tint) {
    if (rect.width <= 0 || rect.height <= 0) return;
    rect = inPixels(rect);
    const Textures::Loaded& loaded = textures_.sprite(sprite, rect.width, lowEffects_);
    const ui::Rect inked =
        partOf(rect, fractionOf({0, 0, loaded.size().x, loaded.size().y}, loaded.inked));
    frame_.meshFor(&loaded.texture)
        .addTextured(inked, loaded.inked, transformed(tint), rect.centre());
}

void WindowSurface::light(ui::Light light, ui::Rect rect, ui::Tint tint) {
    frame_.meshFor(nullptr).addLight(light, inPixels(rect), transformed(tint));
}

void WindowSurface::text(std::string_view text, ui::Point anchor, ui::TextStyle style) {
    style.size *= scale_;
    textRenderer_.add(frame_, text, inPixels(anchor), style.faded(transform.opacity));
}

float WindowSurface::widthOf(std::string_view text, ui::TextStyle style) {
    style.size *= scale_;
    return textRenderer_.widthOf(text, style) / scale_;
}

/// A view that shows a part of the window, in that same part, leaves all coordinates as they are.
void WindowSurface::clip(std::optional<ui::Rect> rect) {
    const sf::Vector2f whole(target_.getSize());
    const ui::Rect part = rect ? snapped(inPixels(*rect)) : ui::Rect{0, 0, whole.x, whole.y};
    sf::View view(sf::FloatRect({part.x, part.y}, {part.width, part.height}));
    view.setViewport(
        {{part.x / whole.x, part.y / whole.y}, {part.width / whole.x, part.height / whole.y}});
    frame_.add(view);
}

void WindowSurface::finish() {
    std::exchange(frame_, Frame()).drawOn(target_);
    textures_.endFrame();
}

ui::Point WindowSurface::inPixels(ui::Point point) const {
    return (point + transform.offset) * scale_;
}

ui::Rect WindowSurface::inPixels(ui::Rect rect) const {
    const ui::Point corner = inPixels(rect.at(0, 0));
    return {corner.x, corner.y, rect.width * scale_, rect.height * scale_};
}

ui::Tint WindowSurface::transformed(ui::Tint tint) const {
    tint.colour = tint.colour.faded(transform.opacity);
    return tint;
}

} // namespace gemline::desktop
