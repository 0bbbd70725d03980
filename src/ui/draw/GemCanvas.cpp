#include "ui/draw/GemCanvas.hpp"

#include "ui/draw/TextLayout.hpp"

namespace gemline::ui {

void GemCanvas::drawImage(std::string_view fileName, double x, double y) {
    if (const auto sprite = fromName<Sprite>(fileName)) {
        surface_->sprite(*sprite, Rect::around({real(x), real(y)}, gemSize_, gemSize_), {});
    }
}

void GemCanvas::drawWhiteText(std::string_view text, double x, double y) {
    const float size = gemSize_ < 54 ? 15 : 20;
    surface_->text(text, {real(x), real(y)}, {size, {}, Face::Bold, Align::Centre, true});
}

} // namespace gemline::ui
