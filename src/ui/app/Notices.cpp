#include "ui/app/Notices.hpp"

#include "ui/draw/Theme.hpp"
#include "ui/draw/Typeset.hpp"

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

bool Notices::advance(float seconds) {
    if (waiting_.empty()) return false;
    const float before = opacity();
    age_ += seconds;
    if (age_ < readingTime(waiting_.front())) return opacity() != before;
    waiting_.pop_front();
    age_ = 0;
    return true;
}

void Notices::draw(Surface& surface, Rect area) const {
    if (waiting_.empty()) return;
    constexpr float widest = 720;
    const TextStyle style = theme::small.in(theme::white.faded(opacity())).centred();
    const std::string& text = waiting_.front();
    const float width = std::min(surface.widthOf(text, style) + 2, widest);
    const float height = lineHeight(style) * real(wrapped(surface, text, width, style).size());
    const Rect inside{area.centre().x - width / 2, 14, width, height};
    surface.fill(inside.inset(-14, -8), theme::radius, {theme::raised.bottom.faded(opacity())});
    surface.outline(inside.inset(-14, -8), theme::radius, 1.5F, theme::gold.faded(opacity()));
    drawParagraph(surface, text, inside, style);
}

float Notices::opacity() const {
    return std::min(
        {1.F, age_ / fadeSeconds, (readingTime(waiting_.front()) - age_) / fadeSeconds});
}

} // namespace gemline::ui
