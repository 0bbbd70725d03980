#include "ui/shell/Screen.hpp"

#include "ui/controls/ControlPainter.hpp"

#include "ui/draw/Theme.hpp"

#include <array>

namespace gemline::ui {

void Screen::handle(const Input& input) {
    if (!focus_.handle(controls(), input)) react(input);
    if (auto complaint = focus_.takeComplaint()) shell_.notify(std::move(*complaint));
}

void Screen::draw(Surface& surface) {
    drawBehind(surface);
    const Controls all = controls();
    for (std::size_t index = 0; index < all.size(); ++index) {
        drawControl(surface, all[index], focus_.stateOf(all, index));
    }
    drawInFront(surface);
}

std::function<void()> Screen::back() const {
    return [this] { shell_.back(); };
}

void Screen::drawBehind(Surface& surface) const {
    struct Ornament {
        Sprite sprite;
        Point place; ///< As fractions of the screen.
        float size;
        float rotation;
    };
    constexpr std::array<Ornament, 6> ornaments{{{Sprite::Purple, {0.03F, 0.2F}, 150, -0.3F},
                                                 {Sprite::Green, {0.07F, 0.56F}, 70, 0.5F},
                                                 {Sprite::Blue, {0.02F, 0.88F}, 190, 0.35F},
                                                 {Sprite::Red, {0.97F, 0.1F}, 160, 0.4F},
                                                 {Sprite::White, {0.93F, 0.46F}, 64, 0},
                                                 {Sprite::Orange, {0.99F, 0.8F}, 170, -0.2F}}};
    const Rect area = shell_.area();
    for (const Ornament& ornament : ornaments) {
        const Point centre{area.width * ornament.place.x, area.height * ornament.place.y};
        surface.sprite(ornament.sprite, Rect::around(centre, ornament.size, ornament.size),
                       {theme::muted.faded(0.16F), ornament.rotation});
    }
}

} // namespace gemline::ui
