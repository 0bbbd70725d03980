#include "ui/players/PlayerWidgets.hpp"

#include "ui/widgets/Panels.hpp"

#include <utility>

namespace gemline::ui {

Box portraitBox(std::string portrait, Colour halo) {
    return drawing([portrait = std::move(portrait), halo](Surface& surface, Rect rect) {
        const float side = rect.fitted(1).width;
        if (halo.alpha > 0) drawGlow(surface, rect.centre(), side * 1.9F, halo);
        drawIcon(surface, portrait, rect.centre(), side);
    });
}

/// Only what is said looks like speech.
Box speechBox(std::string remark, std::string lastMove) {
    if (remark.empty())
        return lastMove.empty()
                   ? nothing()
                   : card(text(std::move(lastMove), theme::small.in(theme::white))).fitting();
    return parchment(column(0, text(std::move(remark), theme::strong.in(theme::night)).live(),
                            text(std::move(lastMove), theme::small.in(theme::night))))
        .fitting();
}

} // namespace gemline::ui
