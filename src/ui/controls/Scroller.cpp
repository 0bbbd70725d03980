#include "ui/controls/Scroller.hpp"

#include "ui/draw/Theme.hpp"

#include <utility>

namespace gemline::ui {
namespace {

constexpr float dragThreshold = 8;
constexpr float barWidth = 4;
constexpr float slowestCoast = 30;
/// Each second a coast keeps 1/e of its speed so many times over.
constexpr float friction = 3;
/// A flick's speed is that of about its last moment.
constexpr float flickSeconds = 0.05F;

} // namespace

void Scroller::place(Rect viewport, Axis axis, float length) {
    viewport_ = viewport;
    axis_ = axis;
    length_ = length;
    scrollBy(0);
}

bool Scroller::handle(Pointer pointer) {
    using Action = Pointer::Action;
    if (pointer.action == Action::Press) return grip(pointer);
    if (!grip_ || (pointer.action == Action::Leave && !pointer.isTouch)) return false;
    if (pointer.action == Action::Leave) return std::exchange(grip_, std::nullopt)->isDragging;

    const float pulled = along(axis_, pointer.at - grip_->start);
    const bool isDragging = grip_->isDragging |= std::abs(pulled) > dragThreshold;
    if (isDragging) scrollBy(grip_->offset + pulled * grip_->rate - offset_);
    if (pointer.action != Action::Release) return isDragging;
    if (grip_->rate > 0) speed_ = 0; // A bar stays where it is put.
    grip_.reset();
    return isDragging;
}

/// A press that stops a coasting list was meant for no more than that.
bool Scroller::grip(Pointer pointer) {
    grip_.reset();
    const bool isOnBar = !pointer.isTouch && track().inset(-2).contains(pointer.at);
    if (!canScroll() || (!isOnBar && !viewport_.contains(pointer.at))) return false;
    const float rate = isOnBar ? length_ / extent() : -1;
    if (isOnBar) scrollBy(distanceTo(pointer.at) * rate - extent() / 2 - offset_);
    const bool wasCoasting = std::abs(std::exchange(speed_, 0)) > 4 * slowestCoast;
    lastOffset_ = offset_;
    grip_ = {pointer.at, offset_, rate, isOnBar || wasCoasting};
    return grip_->isDragging;
}

bool Scroller::scrollBy(float distance) {
    const float before = std::exchange(offset_, std::clamp(offset_ + distance, 0.F, range()));
    return offset_ != before;
}

void Scroller::reveal(Rect rect) {
    rect = rect.inset(-theme::margin);
    scrollBy(std::min(distanceTo(rect.at(0, 0)), 0.F) +
             std::max(distanceTo(rect.at(1, 1)) - extent(), 0.F));
}

void Scroller::centreOn(Rect rect) {
    scrollBy(distanceTo(rect.centre()) - extent() / 2);
}

bool Scroller::advance(float seconds) {
    if (seconds == 0) return false;
    if (grip_) {
        const float latest = (offset_ - std::exchange(lastOffset_, offset_)) / seconds;
        speed_ = std::lerp(latest, speed_, std::exp(-seconds / flickSeconds));
        return false;
    }
    speed_ *= std::exp(-friction * seconds);
    if (std::abs(speed_) < slowestCoast || !scrollBy(speed_ * seconds)) speed_ = 0;
    return speed_ != 0;
}

void Scroller::drawBar(Surface& surface) const {
    if (!canScroll()) return;
    const float length = std::max(extent() * extent() / length_, 24.F);
    Rect knob = track().moved(unitOf(axis_) * ((extent() - length) * offset_ / range()));
    (axis_ == Axis::Down ? knob.height : knob.width) = length;
    surface.fill(track(), barWidth / 2, {theme::black.faded(0.4F)});
    surface.fill(knob, barWidth / 2, {surface.palette.accent});
}

/// An upright one stands in the padding beside the list.
Rect Scroller::track() const {
    if (axis_ == Axis::Down)
        return {viewport_.right() + 2, viewport_.y, barWidth, viewport_.height};
    return {viewport_.x, viewport_.bottom() - theme::gap, viewport_.width, barWidth};
}

} // namespace gemline::ui
