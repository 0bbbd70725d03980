#include "ui/controls/Lists.hpp"

namespace gemline::ui {
namespace {

constexpr float lineDistance = 48;
constexpr float shareOfAPage = 0.9F;

} // namespace

std::pair<Scroller&, bool> Lists::show(const std::string& id, const std::string& subject) {
    const bool isNew = !scrollers_.contains(id) || subjects_[id] != subject;
    subjects_[id] = subject;
    if (isNew) scrollers_[id] = {};
    shown_.push_back(&scrollers_[id]);
    return {*shown_.back(), isNew};
}

void Lists::release() {
    for (Scroller* scroller : shown_) scroller->release();
}

bool Lists::drag(Pointer pointer) {
    pointer_ = pointer.at;
    bool isDragging = false;
    for (Scroller* scroller : shown_) isDragging |= scroller->handle(pointer);
    return isDragging;
}

bool Lists::scroll(const Input& input) {
    Scroller* scroller = wanted();
    if (scroller == nullptr) return false;
    if (const auto* wheel = std::get_if<Scroll>(&input)) {
        scroller->scrollBy(lineDistance * wheel->lines);
        return true;
    }
    const auto* press = std::get_if<KeyPress>(&input);
    switch (press != nullptr ? press->key : Key::Enter) {
    case Key::Up: return scroller->scrollBy(-lineDistance);
    case Key::Down: return scroller->scrollBy(lineDistance);
    case Key::PageUp: return scroller->scrollPages(-shareOfAPage);
    case Key::PageDown: return scroller->scrollPages(shareOfAPage);
    default: return false;
    }
}

void Lists::reveal(const Control& control) {
    if (control.viewport) scrollers_[control.viewport->list].reveal(control.rect);
}

bool Lists::advance(float seconds) {
    bool moved = false;
    for (Scroller* scroller : shown_) moved |= scroller->advance(seconds);
    return moved;
}

void Lists::drawBars(Surface& surface) const {
    for (const Scroller* scroller : shown_) scroller->drawBar(surface);
}

Scroller* Lists::wanted() const {
    Scroller* found = nullptr;
    for (Scroller* scroller : shown_) {
        if (scroller->canScroll() && (found == nullptr || scroller->viewport().contains(pointer_)))
            found = scroller;
    }
    return found;
}

} // namespace gemline::ui
