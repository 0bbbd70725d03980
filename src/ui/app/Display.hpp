#pragma once

#include "ui/layout/Shape.hpp"

namespace gemline::ui {

/// From each edge, in pixels.
struct Insets {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;
};

/// What the game is shown on.
struct Display {
    WindowSize pixels;
    /// Its pixels to one of a usual monitor's, which is about 3 on a phone.
    float pixelRatio = 1;
    /// What a notch, round corners or the system's bars may cover. Only scenery goes there.
    Insets unsafe{};

    /// In pixels to the unit.
    [[nodiscard]] float scale() const {
        const auto plain = [this](float length) {
            return std::max(static_cast<int>(std::lround(length / pixelRatio)), 1);
        };
        return pixelRatio * scaleFor({plain(safePixels().width), plain(safePixels().height)});
    }

    // In units.
    [[nodiscard]] Rect whole() const { return inUnits(allPixels()); }
    [[nodiscard]] Rect safe() const { return inUnits(safePixels()); }

private:
    [[nodiscard]] Rect allPixels() const {
        return {0, 0, real(std::max(pixels.width, 1)), real(std::max(pixels.height, 1))};
    }
    [[nodiscard]] Rect safePixels() const {
        return {unsafe.left, unsafe.top, allPixels().width - unsafe.left - unsafe.right,
                allPixels().height - unsafe.top - unsafe.bottom};
    }
    [[nodiscard]] Rect inUnits(Rect rect) const {
        const float by = scale();
        return {rect.x / by, rect.y / by, rect.width / by, rect.height / by};
    }
};

} // namespace gemline::ui
