#pragma once

#include "core/save/Settings.hpp"
#include "ui/draw/Geometry.hpp"

namespace gemline::ui {

/// The four that every screen is designed for.
enum class Shape : std::uint8_t {
    Wide,     ///< From 800 by 600 units.
    Small,    ///< A little window, from 640 by 460.
    Upright,  ///< From 360 by 640.
    Sideways, ///< From 640 by 360.
};

/// In pixels to the unit. A unit is a pixel from a phone's size up to a modest window's, so that
/// text stays legible and a control as wide as a finger; beyond that the picture grows.
constexpr float scaleFor(WindowSize pixels) {
    const auto scaleToHold = [pixels](float width, float height) {
        return std::min(real(pixels.width) / width, real(pixels.height) / height);
    };
    const float phone = std::max(scaleToHold(360, 640), scaleToHold(640, 360));
    const float roomy =
        pixels.height > pixels.width ? scaleToHold(480, 800) : scaleToHold(800, 600);
    return std::max(std::min(phone, 1.F), roomy);
}

constexpr Shape shapeOf(Rect area) {
    if (area.height > area.width && area.height > 639) return Shape::Upright;
    if (area.height < 460) return Shape::Sideways;
    return area.width > 799 && area.height > 599 ? Shape::Wide : Shape::Small;
}

/// Of a world's frame.
constexpr float frameWidthIn(Shape shape) {
    if (shape == Shape::Wide) return 22;
    return shape == Shape::Small ? 12 : 8;
}

} // namespace gemline::ui
