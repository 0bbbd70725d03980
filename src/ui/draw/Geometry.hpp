#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

// Lengths are in units, not pixels: a window is at least 360 by 640 of them, or 640 by 360.
namespace gemline::ui {

struct Point {
    float x = 0;
    float y = 0;

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr Point operator*(float factor) const { return {x * factor, y * factor}; }
    [[nodiscard]] float length() const { return std::hypot(x, y); }
    bool operator==(const Point&) const = default;
};

/// The point at distance 1 in this direction, in radians.
inline Point heading(float angle) {
    return {std::cos(angle), std::sin(angle)};
}

template <class Number>
constexpr float real(Number number) {
    return static_cast<float>(number);
}

enum class Axis : std::uint8_t { Across, Down };

/// The part of a point that lies along an axis.
constexpr float along(Axis axis, Point point) {
    return axis == Axis::Across ? point.x : point.y;
}

constexpr Point unitOf(Axis axis) {
    return axis == Axis::Across ? Point{1, 0} : Point{0, 1};
}

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    static constexpr Rect square(Point centre, float side) {
        return {centre.x - side / 2, centre.y - side / 2, side, side};
    }
    static constexpr Rect around(Point centre, float width, float height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }

    bool operator==(const Rect&) const = default;

    [[nodiscard]] constexpr float right() const { return x + width; }
    [[nodiscard]] constexpr float bottom() const { return y + height; }
    [[nodiscard]] constexpr Point size() const { return {width, height}; }
    [[nodiscard]] constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] constexpr bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    [[nodiscard]] constexpr Rect inset(float across, float down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }
    [[nodiscard]] constexpr Rect inset(float all) const { return inset(all, all); }

    [[nodiscard]] constexpr Rect moved(Point by) const {
        return {x + by.x, y + by.y, width, height};
    }
    [[nodiscard]] constexpr bool overlaps(Rect other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
    /// It has no width or no height if they do not meet.
    [[nodiscard]] constexpr Rect overlapWith(Rect other) const {
        const Point corner{std::max(x, other.x), std::max(y, other.y)};
        return {corner.x, corner.y, std::max(std::min(right(), other.right()) - corner.x, 0.F),
                std::max(std::min(bottom(), other.bottom()) - corner.y, 0.F)};
    }
    /// The point at these fractions of its width and height.
    [[nodiscard]] constexpr Point at(float across, float down) const {
        return {x + width * across, y + height * down};
    }
    /// The largest rectangle of this width over height in its middle.
    [[nodiscard]] constexpr Rect fitted(float aspect) const {
        return atMost(height * aspect, width / aspect);
    }
    /// The smallest of this width over height that covers it, about the same centre.
    [[nodiscard]] constexpr Rect covered(float aspect) const {
        return around(centre(), std::max(width, height * aspect), std::max(height, width / aspect));
    }
    /// Its middle part, no larger than this.
    [[nodiscard]] constexpr Rect atMost(float maxWidth, float maxHeight) const {
        return around(centre(), std::min(width, maxWidth), std::min(height, maxHeight));
    }

    /// One of `count` equal parts side by side.
    [[nodiscard]] constexpr Rect column(int index, int count, float gap = 0) const {
        const float step = (width + gap) / real(count);
        return {x + step * real(index), y, step - gap, height};
    }
    [[nodiscard]] constexpr Rect row(int index, int count, float gap = 0) const {
        const float step = (height + gap) / real(count);
        return {x, y + step * real(index), width, step - gap};
    }

    // For dividing up a drawing. Each cut also removes `gap`.

    constexpr Rect cutTop(float size, float gap = 0) {
        const Rect strip{x, y, width, size};
        *this = {x, y + size + gap, width, height - size - gap};
        return strip;
    }
    constexpr Rect cutBottom(float size, float gap = 0) {
        const Rect strip{x, bottom() - size, width, size};
        height -= size + gap;
        return strip;
    }
    constexpr Rect cutLeft(float size, float gap = 0) {
        const Rect strip{x, y, size, height};
        *this = {x + size + gap, y, width - size - gap, height};
        return strip;
    }
    constexpr Rect cutRight(float size, float gap = 0) {
        const Rect strip{right() - size, y, size, height};
        width -= size + gap;
        return strip;
    }
};

} // namespace gemline::ui
