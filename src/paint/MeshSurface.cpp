#include "paint/MeshSurface.hpp"

#include "paint/TextRenderer.hpp"

#include <utility>

namespace gemline::paint {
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

void MeshSurface::setScale(float scale) {
    if (std::exchange(scale_, scale) != scale) glyphs_.forget();
}

void MeshSurface::begin(float scale, ui::Colour background) {
    setScale(scale);
    frame_.restart(background);
    clip(std::nullopt);
}

bool MeshSurface::backdrop(std::string_view name, float opacity, ui::Rect hidden) {
    const auto texture = textures_.backdrop(std::string(name), whole_.size());
    if (!texture) return false;
    const ui::Rect painting = whole_.covered(texture->whole.width / texture->whole.height);
    Mesh& mesh =
        frame_.meshFor(texture->handle, opacity < 1 ? Blend::Premultiplied : Blend::Opaque);
    for (const ui::Rect strip :
         stripsAround(whole_, hidden.width > 0 ? snapped(inPixels(hidden)) : ui::Rect{})) {
        if (strip.width <= 0 || strip.height <= 0) continue;
        mesh.addTextured(strip, partOf(texture->whole, fractionOf(painting, strip)),
                         {ui::Colour{}.faded(opacity)}, {});
    }
    return true;
}

void MeshSurface::picture(const ui::Picture& picture, ui::Rect rect, ui::Tint tint) {
    if (rect.width <= 0 || rect.height <= 0) return;
    rect = inPixels(rect);
    const auto texture = textures_.picture(picture.name, rect.width / std::abs(picture.part.width));
    if (!texture) return;
    const ui::Rect texels = partOf(texture->whole, picture.part);
    Mesh& mesh = frame_.meshFor(texture->handle);
    if (picture.radius > 0)
        return mesh.addRoundedPicture(snapped(rect), picture.radius * scale_, texels,
                                      transformed(tint).colour);
    mesh.addTextured(rect, texels, transformed(tint), rect.centre());
}

void MeshSurface::fill(ui::Rect rect, float radius, ui::Paint paint) {
    paint = paint.faded(transform.opacity);
    const bool isSolid = radius == 0 && paint.top.alpha == 1 && paint.bottom.alpha == 1;
    frame_.meshFor(nullptr, isSolid ? Blend::Opaque : Blend::Premultiplied)
        .addFill(snapped(inPixels(rect)), radius * scale_, paint);
}

void MeshSurface::outline(ui::Rect rect, float radius, float thickness, ui::Colour colour) {
    frame_.meshFor(nullptr).addOutline(snapped(inPixels(rect)), radius * scale_,
                                       std::round(thickness * scale_),
                                       colour.faded(transform.opacity));
}

void MeshSurface::line(ui::Point from, ui::Point to, float thickness, ui::Colour colour) {
    frame_.meshFor(nullptr).addLine(inPixels(from), inPixels(to), std::max(thickness * scale_, 1.F),
                                    colour.faded(transform.opacity));
}

void MeshSurface::sprite(ui::Sprite sprite, ui::Rect rect, ui::Tint tint) {
    if (rect.width <= 0 || rect.height <= 0) return;
    rect = inPixels(rect);
    const auto texture = textures_.sprite(sprite, rect.width);
    if (!texture) return;
    frame_.meshFor(texture->handle)
        .addTextured(partOf(rect, fractionOf(texture->whole, texture->inked)), texture->inked,
                     transformed(tint), rect.centre());
}

void MeshSurface::light(ui::Light light, ui::Rect rect, ui::Tint tint) {
    frame_.meshFor(nullptr).addLight(light, inPixels(rect), transformed(tint));
}

void MeshSurface::text(std::string_view text, ui::Point anchor, ui::TextStyle style) {
    style.size *= scale_;
    addText(frame_, glyphs_, text, inPixels(anchor), style.faded(transform.opacity));
}

float MeshSurface::widthOf(std::string_view text, ui::TextStyle style) {
    style.size *= scale_;
    return widthOfText(glyphs_, text, style) / scale_;
}

void MeshSurface::clip(std::optional<ui::Rect> rect) {
    frame_.clipTo(rect ? snapped(inPixels(*rect)) : whole_);
}

ui::Point MeshSurface::inPixels(ui::Point point) const {
    return (point + transform.offset) * scale_;
}

ui::Rect MeshSurface::inPixels(ui::Rect rect) const {
    const ui::Point corner = inPixels(rect.at(0, 0));
    return {corner.x, corner.y, rect.width * scale_, rect.height * scale_};
}

ui::Tint MeshSurface::transformed(ui::Tint tint) const {
    tint.colour = tint.colour.faded(transform.opacity);
    return tint;
}

} // namespace gemline::paint
