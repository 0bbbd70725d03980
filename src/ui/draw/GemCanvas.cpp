#include "ui/draw/GemCanvas.hpp"

#include "ui/draw/Theme.hpp"

namespace gemline::ui {

void GemCanvas::drawImage(std::string_view fileName, double x, double y) {
    if (const auto sprite = fromName<Sprite>(fileName))
        surface_->sprite(*sprite, Rect::square(pointAt(x, y), gemSize_), {});
}

void GemCanvas::drawWhiteText(std::string_view text, double x, double y) {
    const float usual = gemSize_ < 54 ? 15 : 20;
    surface_->text(
        text, pointAt(x, y),
        {gemSize_ < 33 ? theme::smallestText : usual, {}, Face::Bold, Align::Centre, true});
}

} // namespace gemline::ui
