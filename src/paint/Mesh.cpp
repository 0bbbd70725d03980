#include "paint/Mesh.hpp"

#include "ui/motion/Easing.hpp"

namespace gemline::paint {
namespace {

using ui::Colour;
using ui::Point;
using ui::real;
using ui::Rect;

constexpr Colour transparent{0, 0};

std::uint8_t channel(float value) {
    return static_cast<std::uint8_t>(std::clamp(value + 0.5F, 0.F, 255.F)); // NOLINT(*-roundings)
}

Vertex vertexAt(Point at, ui::Paint paint, Rect whole = {}) {
    const float way = std::clamp((at.y - whole.y) / std::max(whole.height, 1.F), 0.F, 1.F);
    const Rgba top = rgbaOf(paint.top);
    const Rgba bottom = rgbaOf(paint.bottom);
    const float alpha = std::lerp(paint.top.alpha, paint.bottom.alpha, way);
    const auto mix = [&](float from, float to) {
        return channel(std::lerp(from, to, way) * alpha);
    };
    return {at,
            {mix(top.red, bottom.red), mix(top.green, bottom.green), mix(top.blue, bottom.blue),
             mix(255, 255)},
            {}};
}

/// Clockwise from the bottom right, as angles go.
std::array<Point, 4> cornersOf(Rect rect) {
    return {{{rect.right(), rect.bottom()},
             {rect.x, rect.bottom()},
             {rect.x, rect.y},
             {rect.right(), rect.y}}};
}

float fitted(float radius, Rect rect) {
    return std::min({radius, rect.width / 2, rect.height / 2});
}

/// How bright a light is at four fractions of its radius.
struct Stop {
    float radius;
    float brightness;
};
constexpr std::array<Stop, 4> glowStops{{{0, 1}, {0.3F, 0.55F}, {0.6F, 0.16F}, {0.92F, 0}}};
constexpr std::array<Stop, 4> ringStops{{{0.8F, 0}, {0.89F, 0.45F}, {0.94F, 1}, {0.98F, 0}}};

/// For a quarter of a circle, enough that no side strays an eighth of a pixel from it.
int stepsFor(float radius) {
    return std::clamp(static_cast<int>(1.6F * std::sqrt(std::max(radius, 0.F))) + 1, 2, 32);
}

} // namespace

Rgba rgbaOf(Colour colour) {
    const auto byteAt = [&](unsigned shift) {
        return static_cast<std::uint8_t>(colour.rgb >> shift);
    };
    return {byteAt(16), byteAt(8), byteAt(0), channel(255 * colour.alpha)};
}

void Mesh::addFill(Rect rect, float radius, ui::Paint paint) {
    radius = fitted(radius, rect);
    addBox(rect.inset(0, radius), rect, paint);
    if (radius <= 0) return;
    Rect middle = rect.inset(radius, 0);
    addBox(middle.cutTop(radius), rect, paint);
    addBox(middle.cutBottom(radius), rect, paint);
    addCorners(rect, radius, {-radius, paint}, {-0.5F, paint});
    addCorners(rect, radius, {-0.5F, paint}, {0.5F, {transparent}});
}

void Mesh::addOutline(Rect rect, float radius, float thickness, Colour colour) {
    thickness = std::max(thickness, 1.F);
    radius = fitted(std::max(radius, thickness), rect);
    Rect across = rect.inset(radius, 0);
    Rect down = rect.inset(0, radius);
    for (const Rect side : {across.cutTop(thickness), across.cutBottom(thickness),
                            down.cutLeft(thickness), down.cutRight(thickness)}) {
        addBox(side, rect, {colour});
    }
    addCorners(rect, radius, {-0.5F - thickness, {transparent}}, {0.5F - thickness, {colour}});
    addCorners(rect, radius, {0.5F - thickness, {colour}}, {-0.5F, {colour}});
    addCorners(rect, radius, {-0.5F, {colour}}, {0.5F, {transparent}});
}

/// A capsule along the x axis, then turned into place. It may slant, so its sides need a fringe.
void Mesh::addLine(Point from, Point to, float thickness, Colour colour) {
    const Point span = to - from;
    const std::size_t first = vertices_.size();
    const float half = thickness / 2;
    const Rect capsule = Rect{0, 0, span.length(), 0}.inset(-half);
    addCorners(capsule, half, {-half, {colour}}, {-0.5F, {colour}});
    addCorners(capsule, half, {-0.5F, {colour}}, {0.5F, {transparent}});
    Rect shaft = capsule.inset(half, -0.5F);
    const Rect above = shaft.cutTop(1);
    const Rect below = shaft.cutBottom(1);
    addBox(above, above, {{colour.rgb, 0}, colour});
    addBox(shaft, shaft, {colour});
    addBox(below, below, {colour, {colour.rgb, 0}});
    place(first, std::atan2(span.y, span.x), from);
}

/// Lights are large, and a gradient costs a fifth of what a texture does.
void Mesh::addLight(ui::Light light, Rect rect, ui::Tint tint) {
    const auto& stops = light == ui::Light::Ring ? ringStops : glowStops;
    const int steps = light == ui::Light::Ring ? 2 * stepsFor(rect.width / 2) + 24 : 24;
    const auto corner = [&](std::size_t stop, int step) {
        const Point way =
            ui::heading(2 * ui::pi * real(step) / real(steps)) * (stops.at(stop).radius / 2);
        Vertex vertex = vertexAt({way.x * rect.width, way.y * rect.height},
                                 {tint.colour.faded(stops.at(stop).brightness)});
        vertex.colour.alpha = 0; // Premultiplied, a colour that covers nothing is pure light.
        return vertex;
    };
    const std::size_t first = vertices_.size();
    for (std::size_t stop = 1; stop < stops.size(); ++stop) {
        for (int step = 0; step < steps; ++step) {
            addQuad({corner(stop - 1, step), corner(stop, step), corner(stop, step + 1),
                     corner(stop - 1, step + 1)});
        }
    }
    place(first, tint.rotation, rect.centre());
}

void Mesh::addTextured(Rect rect, Rect texels, ui::Tint tint, Point pivot) {
    const std::size_t first = vertices_.size();
    rect = rect.moved(pivot * -1);
    addBox(rect, rect, {tint.colour});
    mapTexture(first, rect, texels);
    for (std::size_t i = first; tint.glows && i < vertices_.size(); ++i)
        vertices_[i].colour.alpha = 0;
    place(first, tint.rotation, pivot);
}

void Mesh::addRoundedPicture(Rect rect, float radius, Rect texels, Colour tint) {
    const std::size_t first = vertices_.size();
    addFill(rect, radius, {tint});
    mapTexture(first, rect, texels);
}

void Mesh::addGlyph(Rect rect, Rect texels, ui::Paint paint, Rect line) {
    const std::size_t first = vertices_.size();
    addBox(rect, line, {{paint.top.rgb}, {paint.bottom.rgb}});
    mapTexture(first, rect, texels);
    for (std::size_t i = first; i < vertices_.size(); ++i)
        vertices_[i].colour.alpha = channel(255 * paint.top.alpha);
}

void Mesh::addBox(Rect part, Rect whole, ui::Paint paint) {
    std::array<Vertex, 4> corners{};
    std::ranges::transform(cornersOf(part), corners.begin(),
                           [&](Point at) { return vertexAt(at, paint, whole); });
    addQuad(corners);
}

void Mesh::addCorners(Rect rect, float radius, Rim inner, Rim outer) {
    const int steps = stepsFor(radius);
    int step = 0;
    for (const Point centre : cornersOf(rect.inset(radius))) {
        const auto corner = [&](Rim rim, int at) {
            const Point way = ui::heading(real(at) / real(steps) * ui::pi / 2);
            return vertexAt(centre + way * std::max(radius + rim.growth, 0.F), rim.paint, rect);
        };
        for (const int last = step + steps; step < last; ++step) {
            addQuad({corner(inner, step), corner(outer, step), corner(outer, step + 1),
                     corner(inner, step + 1)});
        }
    }
}

void Mesh::addQuad(const std::array<Vertex, 4>& corners) {
    vertices_.insert(vertices_.end(),
                     {corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]});
}

void Mesh::mapTexture(std::size_t first, Rect rect, Rect texels) {
    for (std::size_t i = first; i < vertices_.size(); ++i) {
        const Point at = vertices_[i].at;
        vertices_[i].texel = texels.at((at.x - rect.x) / rect.width, (at.y - rect.y) / rect.height);
    }
}

void Mesh::place(std::size_t first, float angle, Point origin) {
    const Point way = ui::heading(angle);
    for (std::size_t i = first; i < vertices_.size(); ++i) {
        Point& at = vertices_[i].at;
        at = {origin.x + at.x * way.x - at.y * way.y, origin.y + at.x * way.y + at.y * way.x};
    }
}

} // namespace gemline::paint
