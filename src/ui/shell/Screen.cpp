#include "ui/shell/Screen.hpp"

#include "ui/controls/ControlPainter.hpp"

namespace gemline::ui {

void Screen::handle(const Input& input) {
    if (ignores(input)) return;
    const Controls all = freshControls();
    if (scroller_.handle(input)) return focus_.cancelPress();
    const auto* pointer = std::get_if<Pointer>(&input);
    const bool isOnFadedControls =
        pointer != nullptr && pointer->action == Pointer::Action::Press && transform().opacity < 1;
    if (isOnFadedControls || !focus_.handle(all, input)) react(input);
    if (auto complaint = focus_.takeComplaint()) shell_.notify(std::move(*complaint));
    const Control* focused =
        std::holds_alternative<KeyPress>(input) ? focus_.focused(all) : nullptr;
    if (focused != nullptr && focused->viewport) scroller_.reveal(focused->rect);
}

void Screen::draw(Surface& surface) {
    if (transform().opacity > 0) drawBody(surface);
    drawInFront(surface);
}

void Screen::drawBody(Surface& surface) {
    const ScopedTransform transformed(surface, transform());
    drawBehind(surface);
    const Controls all = freshControls();
    for (std::size_t index = 0; index < all.size(); ++index) {
        const Control& control = all[index];
        if (!control.isInView()) continue;
        if (control.viewport) surface.clip(control.viewport);
        drawControl(surface, control, focus_.stateOf(all, index, shell_.usesKeyboard()));
        if (control.viewport) surface.clip(std::nullopt);
    }
    scroller_.draw(surface);
}

bool Screen::isTyping() {
    const Controls all = freshControls();
    const Control* focused = focus_.focused(all);
    return focused != nullptr && focused->edit;
}

Rect Screen::noticePlace() const {
    return shell_.area().inset(12).cutTop(80).atMost(460, 80);
}

std::function<void()> Screen::back() const {
    return [this] { shell_.back(); };
}

Controls Screen::freshControls() {
    scroller_.forget();
    return controls();
}

} // namespace gemline::ui
