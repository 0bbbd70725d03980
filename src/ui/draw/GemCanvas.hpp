#pragma once

#include "ui/draw/Surface.hpp"

#include <gemline/Canvas.hpp>

#include <functional>
#include <utility>

namespace gemline::ui {

/// Lets Gem::draw and GemList::draw work on a Surface.
class GemCanvas final : public Canvas {
public:
    GemCanvas(Surface& surface, float gemSize, std::function<float(int)> xOfIndex = {})
        : surface_(&surface), gemSize_(gemSize), xOfIndex_(std::move(xOfIndex)) {}

    void drawImage(std::string_view fileName, double x, double y) override;
    void drawWhiteText(std::string_view text, double x, double y) override;
    [[nodiscard]] double indexToX(int index) const override { return xOfIndex_(index); }

private:
    Surface* surface_;
    float gemSize_;
    std::function<float(int)> xOfIndex_;
};

} // namespace gemline::ui
