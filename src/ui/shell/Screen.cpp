#include "ui/shell/Screen.hpp"

#include "ui/controls/ControlPainter.hpp"
#include "ui/layout/Layout.hpp"

#include <algorithm>
#include <iterator>

namespace gemline::ui {

void Screen::handle(const Input& input) {
    if (ignores(input)) return;
    layOutAfresh();
    if (!offerToControls(input)) react(input);
    if (auto complaint = focus_.takeComplaint()) shell_.notify(std::move(*complaint));
}

void Screen::draw(Surface& surface) {
    layOutAfresh();
    if (transform().opacity > 0) drawBody(surface);
    drawInFront(surface);
}

bool Screen::update(Tick tick) {
    if (!isLaidOut_) layOutAfresh();
    const bool hasCoasted = lists_.advance(tick.real);
    return advance(tick) || hasCoasted;
}

bool Screen::isTyping() {
    layOutAfresh();
    const Control* focused = focus_.focused(controls_);
    return focused != nullptr && focused->edit;
}

AccessibleItems Screen::accessibleItems() {
    layOutAfresh();
    AccessibleItems items = accessibleItemsOf(controls_, focus_.focused(controls_));
    std::ranges::move(describeDrawing(), std::back_inserter(items));
    return items;
}

std::function<void()> Screen::back() const {
    return [this] { shell_.back(); };
}

std::function<void()> Screen::going(Destination where) const {
    return [this, where = std::move(where)] { shell_.go(where); };
}

void Screen::layOutAfresh() {
    controls_ =
        layOut(layout(), shell_.area(), shell_.measurer(), shell_.settings().textSize, lists_);
    isLaidOut_ = true;
}

/// @returns whether they or their lists used the input up.
bool Screen::offerToControls(const Input& input) {
    if (const auto* pointer = std::get_if<Pointer>(&input)) {
        if (pointer->action == Pointer::Action::Press && transform().opacity < 1) return false;
        if (focus_.isSliding()) lists_.release();
        if (!lists_.drag(*pointer)) return focus_.handle(controls_, input);
        focus_.cancelPress();
        return true;
    }
    const bool isUsed = focus_.handle(controls_, input);
    const Control* focused = focus_.focused(controls_);
    if (isUsed && focused != nullptr) lists_.reveal(*focused);
    const auto* press = std::get_if<KeyPress>(&input);
    const bool steersABoard =
        press != nullptr && press->arrow() && focused != nullptr && focused->look == Look::Area;
    return isUsed || (!steersABoard && lists_.scroll(input));
}

void Screen::drawBody(Surface& surface) {
    const ScopedTransform transformed(surface, transform());
    drawBehind(surface);
    drawControls(surface, controls_,
                 [this, focused = focus_.focused(controls_)](const Control& control) {
                     return focus_.stateOf(control, focused, shell_.usesKeyboard());
                 });
    lists_.drawBars(surface);
}

} // namespace gemline::ui
