#include "ui/controls/PictureCard.hpp"

#include "ui/controls/ControlPainter.hpp"
#include "ui/draw/Primitives.hpp"
#include "ui/draw/TextLayout.hpp"
#include "ui/draw/Theme.hpp"

#include <utility>

namespace gemline::ui {
namespace {

void drawTitledPicture(Surface& surface, Rect rect, const PictureCard& card, ControlState state) {
    drawIllustration(surface, card.picture, card.aspect, rect, theme::radius);
    Rect foot = Rect(rect).cutBottom(48);
    surface.fill(foot, theme::radius, {theme::shadow.faded(0), theme::shadow.faded(0.85F)});
    drawLabel(surface, card.title, foot.cutBottom(rect.height > 150 ? 44 : 34).inset(10, 0),
              rect.height > 150 ? theme::title : theme::figure);
    if (!card.status.empty()) {
        const TextStyle style = theme::strong.in(theme::gold).right();
        const float width = std::min(surface.widthOf(card.status, style) + 21, rect.width - 12);
        const Rect patch{rect.right() - 6 - width, rect.y + 6, width, 24};
        surface.fill(patch, 12, {theme::shadow.faded(0.82F)});
        drawLabel(surface, card.status, patch.inset(10, 0), style);
    }
    drawState(surface, rect, theme::radius, state);
}

} // namespace

Rect addPictureCard(Controls& controls, Rect rect, const PictureCard& card,
                    std::function<void()> press, float buttonHeight) {
    controls.push_back({Look::Card, rect});
    rect = rect.inset(7);
    const Rect buttons = rect.cutBottom(buttonHeight + 2, 2);
    const Rect blurb = rect.cutBottom(26).inset(3, 0);
    controls.push_back({.look = Look::Tile,
                        .rect = rect,
                        .press = std::move(press),
                        .paint = [rect, blurb, card](Surface& surface, ControlState state) {
                            drawTitledPicture(surface, rect, card, state);
                            drawLabel(surface, card.blurb, blurb, theme::small);
                        }});
    return buttons.inset(0, 1).moved({0, -1});
}

} // namespace gemline::ui
