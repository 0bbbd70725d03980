#pragma once

#include "ui/draw/Surface.hpp"

#include <gemline/Canvas.hpp>

#include <functional>
#include <utility>

namespace gemline::ui {

/// Lets Gem::draw and GemList::draw work on a Surface. A row runs along x, so for one that stands
/// upright the two coordinates change places.
class GemCanvas final : public Canvas {
public:
    GemCanvas(Surface& surface, float gemSize, std::function<float(int)> xOfIndex = {},
              Axis row = Axis::Across)
        : surface_(&surface), gemSize_(gemSize), xOfIndex_(std::move(xOfIndex)), row_(row) {}

    void drawImage(std::string_view fileName, double x, double y) override;
    void drawWhiteText(std::string_view text, double x, double y) override;
    [[nodiscard]] double indexToX(int index) const override { return xOfIndex_(index); }

private:
    [[nodiscard]] Point pointAt(double x, double y) const {
        return row_ == Axis::Across ? Point{real(x), real(y)} : Point{real(y), real(x)};
    }

    Surface* surface_;
    float gemSize_;
    std::function<float(int)> xOfIndex_;
    Axis row_;
};

} // namespace gemline::ui
