#pragma once

#include <string_view>

namespace gemline {

/// What Gem::draw and GemList::draw need from a graphics library. Units are the canvas's own.
class Canvas {
public:
    virtual ~Canvas() = default;

    /// Draws a picture, such as "gem_green.png", centred on (x, y).
    virtual void drawImage(std::string_view fileName, double x, double y) = 0;

    /// Draws text in white, centred on (x, y).
    virtual void drawWhiteText(std::string_view text, double x, double y) = 0;

    /// Where a row's gem with this index stands.
    [[nodiscard]] virtual double indexToX(int index) const = 0;

protected:
    Canvas() = default;
    Canvas(const Canvas&) = default;
    Canvas(Canvas&&) = default;
    Canvas& operator=(const Canvas&) = default;
    Canvas& operator=(Canvas&&) = default;
};

} // namespace gemline
