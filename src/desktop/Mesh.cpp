#include "desktop/Mesh.hpp"

#include "ui/motion/Easing.hpp"

#include <array>

namespace gemline::desktop {
namespace {

using ui::Colour;
using ui::Point;
using ui::real;
using ui::Rect;

std::uint8_t channel(float value) {
    return static_cast<std::uint8_t>(std::lround(std::clamp(value, 0.F, 255.F)));
}

sf::Color premultiplied(ui::Paint paint, float way) {
    const sf::Color top = toSfml(paint.top);
    const sf::Color bottom = toSfml(paint.bottom);
    const float alpha = std::lerp(paint.top.alpha, paint.bottom.alpha, way);
    const auto mix = [&](float from, float to) {
        return channel(std::lerp(from, to, way) * alpha);
    };
    return {mix(top.r, bottom.r), mix(top.g, bottom.g), mix(top.b, bottom.b), mix(255, 255)};
}

Point turned(Point offset, Point heading) {
    return {offset.x * heading.x - offset.y * heading.y,
            offset.x * heading.y + offset.y * heading.x};
}

/// Round a rounded rectangle, `growth` outside its edge. Contours of one shape match point for
/// point.
std::vector<sf::Vertex> contourOf(Rect rect, float radius, float growth, ui::Paint paint) {
    radius = std::min({radius, rect.width / 2, rect.height / 2});
    const int steps = std::clamp(static_cast<int>(std::sqrt(std::max(radius, 0.F)) * 1.3F), 1, 12);
    const Rect centres = rect.inset(std::max(radius, -growth));
    const std::array<Point, 4> corners{{{centres.right(), centres.bottom()},
                                        {centres.x, centres.bottom()},
                                        {centres.x, centres.y},
                                        {centres.right(), centres.y}}};
    std::vector<sf::Vertex> contour;
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        for (int step = 0; step <= steps; ++step) {
            const float angle = (real(corner) + real(step) / real(steps)) * ui::pi / 2;
            const Point at =
                corners.at(corner) + ui::heading(angle) * std::max(radius + growth, 0.F);
            const float way = std::clamp((at.y - rect.y) / std::max(rect.height, 1.F), 0.F, 1.F);
            contour.push_back({{at.x, at.y}, premultiplied(paint, way)});
        }
    }
    return contour;
}

constexpr ui::Paint clear{{0, 0}};

} // namespace

sf::Color toSfml(Colour colour) {
    return sf::Color((colour.rgb << 8) | channel(255 * colour.alpha));
}

void Mesh::addFill(Rect rect, float radius, ui::Paint paint) {
    const Contour solid = contourOf(rect, radius, -0.5F, paint);
    addFan(solid);
    addBand(solid, contourOf(rect, radius, 0.5F, clear));
}

void Mesh::addOutline(Rect rect, float radius, float thickness, Colour colour) {
    thickness = std::max(thickness, 1.F);
    const Contour outer = contourOf(rect, radius, -0.5F, {colour});
    const Contour inner = contourOf(rect, radius, 0.5F - thickness, {colour});
    addBand(outer, contourOf(rect, radius, 0.5F, clear));
    addBand(inner, outer);
    addBand(contourOf(rect, radius, -0.5F - thickness, clear), inner);
}

/// A capsule along the x axis, then turned into place.
void Mesh::addLine(Point from, Point to, float thickness, Colour colour) {
    const Point span = to - from;
    const Point heading = ui::heading(std::atan2(span.y, span.x));
    const std::size_t first = vertices_.size();
    addFill(Rect{0, 0, span.length(), 0}.inset(-thickness / 2), thickness / 2, {colour});
    for (std::size_t i = first; i < vertices_.size(); ++i) {
        const Point at = from + turned({vertices_[i].position.x, vertices_[i].position.y}, heading);
        vertices_[i].position = {at.x, at.y};
    }
}

void Mesh::addSprite(Rect rect, ui::SpriteStyle style, sf::Vector2u textureSize) {
    sf::Color tint = premultiplied({style.tint}, 0);
    if (style.glows) tint.a = 0; // Premultiplied, a colour that covers nothing is pure light.
    const Point heading = ui::heading(style.rotation);
    for (const Point corner :
         std::array<Point, 6>{{{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}}}) {
        const Point at =
            rect.centre() +
            turned({(corner.x - 0.5F) * rect.width, (corner.y - 0.5F) * rect.height}, heading);
        vertices_.push_back(
            {{at.x, at.y}, tint, {corner.x * real(textureSize.x), corner.y * real(textureSize.y)}});
    }
}

void Mesh::flush(sf::RenderTarget& target, const sf::Texture* texture) {
    if (vertices_.empty()) return;
    using Factor = sf::BlendMode::Factor;
    sf::RenderStates states(sf::BlendMode(Factor::One, Factor::OneMinusSrcAlpha));
    states.texture = texture;
    target.draw(vertices_.data(), vertices_.size(), sf::PrimitiveType::Triangles, states);
    vertices_.clear();
}

void Mesh::addFan(const Contour& contour) {
    for (std::size_t i = 2; i < contour.size(); ++i) {
        vertices_.insert(vertices_.end(), {contour[0], contour[i - 1], contour[i]});
    }
}

void Mesh::addBand(const Contour& inner, const Contour& outer) {
    for (std::size_t i = 0; i < inner.size(); ++i) {
        const std::size_t next = (i + 1) % inner.size();
        vertices_.insert(vertices_.end(),
                         {inner[i], outer[i], outer[next], inner[i], outer[next], inner[next]});
    }
}

} // namespace gemline::desktop
