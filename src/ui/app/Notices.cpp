#include "ui/app/Notices.hpp"

#include "ui/controls/ControlPainter.hpp"
#include "ui/layout/Layout.hpp"
#include "ui/layout/Shape.hpp"
#include "ui/shell/NoticeBox.hpp"

#include <utility>

namespace gemline::ui {
namespace {

constexpr float fadeSeconds = 0.15F;

float readingTime(const std::string& text) {
    constexpr float lettersASecond = 25;
    return std::min(1.5F + real(text.size()) / lettersASecond, 10.F);
}

} // namespace

void Notices::add(std::string text) {
    if (std::ranges::find(waiting_, text) == waiting_.end()) waiting_.push_back(std::move(text));
}

void Notices::dropIfSeen() {
    if (age_ < 3 * fadeSeconds) return;
    waiting_.pop_front();
    age_ = 0;
}

bool Notices::advance(float seconds) {
    if (waiting_.empty()) return false;
    const float before = opacity();
    age_ += waiting_.size() > 1 ? 2 * seconds : seconds;
    if (age_ < readingTime(waiting_.front())) return opacity() != before;
    waiting_.pop_front();
    age_ = 0;
    return true;
}

void Notices::draw(Surface& surface, Shell& shell) const {
    if (waiting_.empty()) return;
    Box toast = noticeBox(waiting_.front())
                    .widthAtMost(460)
                    .across(Place::Centre)
                    .down(Place::Start)
                    .faded(opacity());
    Rect room = shell.area();
    // There it would cover a page's Back.
    if (shapeOf(room) == Shape::Upright) room.cutLeft(theme::controlSize + theme::gap);
    Lists none;
    drawControls(surface, layOut(stack(std::move(toast)).padded(theme::gap), room, shell.measurer(),
                                 shell.settings().textSize, none));
}

float Notices::opacity() const {
    return std::min(
        {1.F, age_ / fadeSeconds, (readingTime(waiting_.front()) - age_) / fadeSeconds});
}

} // namespace gemline::ui
