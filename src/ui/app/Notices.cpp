#include "ui/app/Notices.hpp"

#include "ui/draw/TextLayout.hpp"
#include "ui/draw/Theme.hpp"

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

void Notices::draw(Surface& surface, Rect place) const {
    if (waiting_.empty()) return;
    const ScopedTransform fading(surface, {.opacity = opacity()});
    const TextStyle style = theme::small.in(theme::white).centred();
    const std::string& text = waiting_.front();
    const float width = std::min(surface.widthOf(text, style) + 2, place.width - 20);
    const float height = lineHeight(style) * real(wrapped(surface, text, width, style).size());
    const Rect inside{place.centre().x - width / 2, place.y + 8, width, height};
    surface.fill(inside.inset(-10, -8), theme::radius, {surface.palette.deep});
    surface.outline(inside.inset(-10, -8), theme::radius, 1.5F, theme::gold);
    drawParagraph(surface, text, inside, style);
}

float Notices::opacity() const {
    return std::min(
        {1.F, age_ / fadeSeconds, (readingTime(waiting_.front()) - age_) / fadeSeconds});
}

} // namespace gemline::ui
