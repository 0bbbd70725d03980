#include "ui/controls/Scroller.hpp"

#include "ui/draw/Theme.hpp"

namespace gemline::ui {
namespace {

constexpr float barRoom = 16;
constexpr float wheelStep = 48;
constexpr float dragThreshold = 8;
constexpr float ringRoom = 4; // Inside the viewport, for a focus ring.

} // namespace

Rect Scroller::place(Rect viewport, float height) {
    viewport_ = viewport;
    height_ = height + 2 * ringRoom;
    scrollTo(offset_);
    return Rect{viewport.x, viewport.y - offset_, viewport.width - barRoom, height_}.inset(
        ringRoom);
}

Control Scroller::inList(Control control) const {
    control.viewport = viewport_;
    return control;
}

bool Scroller::handle(const Input& input) {
    if (height_ <= viewport_.height) return false;
    if (const auto* pointer = std::get_if<Pointer>(&input)) return handle(*pointer);
    float distance = 0;
    if (const auto* scroll = std::get_if<Scroll>(&input)) distance = wheelStep * scroll->lines;
    if (const auto* press = std::get_if<KeyPress>(&input)) {
        if (press->key == Key::PageUp) distance = -0.9F * viewport_.height;
        if (press->key == Key::PageDown) distance = 0.9F * viewport_.height;
    }
    scrollTo(offset_ + distance);
    return distance != 0;
}

void Scroller::reveal(Rect rect) {
    rect = rect.inset(-ringRoom);
    scrollTo(offset_ + std::min(rect.y - viewport_.y, 0.F) +
             std::max(rect.bottom() - viewport_.bottom(), 0.F));
}

void Scroller::draw(Surface& surface) const {
    if (height_ <= viewport_.height) return;
    const Rect bar = track().atMost(6, viewport_.height);
    const float length = std::max(bar.height * viewport_.height / height_, 24.F);
    const float top = bar.y + (bar.height - length) * offset_ / (height_ - viewport_.height);
    surface.fill(bar, 3, {theme::black.faded(0.4F)});
    surface.fill({bar.x, top, bar.width, length}, 3, {surface.palette.accent});
}

bool Scroller::handle(Pointer pointer) {
    if (pointer.action == Pointer::Action::Press && viewport_.contains(pointer.at)) {
        const bool isOnBar = track().contains(pointer.at);
        const float rate = isOnBar ? height_ / viewport_.height : -1;
        if (isOnBar) scrollTo((pointer.at.y - viewport_.y) * rate - viewport_.height / 2);
        grip_ = {pointer.at.y, offset_, rate, isOnBar};
        return isOnBar;
    }
    if (!grip_ || pointer.action == Pointer::Action::Leave) return false;
    const float pulled = pointer.at.y - grip_->y;
    const bool isDragging = grip_->isDragging |= std::abs(pulled) > dragThreshold;
    if (isDragging) scrollTo(grip_->offset + pulled * grip_->rate);
    if (pointer.action != Pointer::Action::Move) grip_.reset();
    return isDragging;
}

void Scroller::scrollTo(float offset) {
    offset_ = std::clamp(offset, 0.F, std::max(height_ - viewport_.height, 0.F));
}

Rect Scroller::track() const {
    return Rect(viewport_).cutRight(barRoom);
}

} // namespace gemline::ui
