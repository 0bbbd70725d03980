#include "ui/controls/Accessible.hpp"

#include "words/Translate.hpp"

#include <algorithm>
#include <span>

namespace gemline::ui {
namespace {

Role roleOf(Look look) {
    switch (look) {
    case Look::Slider: return Role::Slider;
    case Look::Stepper: return Role::Stepper;
    case Look::Field: return Role::Field;
    case Look::Area: return Role::Board;
    default: return look >= Look::Button ? Role::Button : Role::Text;
    }
}

/// `family` is a control and its descendants.
std::string textsIn(std::span<const Control> family) {
    std::vector<std::string> texts;
    for (const Control& control : family) {
        if (control.opacity > 0) texts.push_back(control.text);
    }
    return spokenList(texts);
}

AccessibleItem itemFor(std::span<const Control> family) {
    const Control& control = family.front();
    AccessibleItem item{.words = control.description,
                        .role = roleOf(control.look),
                        .value = control.value,
                        .isOn = control.isOn,
                        .isEnabled = control.enabled,
                        .rect = control.viewport ? control.rect.overlapWith(control.viewport->rect)
                                                 : control.rect};
    if (item.role != Role::Text) item.id = control.id;
    if (item.role == Role::Field || item.role == Role::Stepper) item.value = textsIn(family);
    if (item.words.empty()) item.words = control.edit ? control.placeholder : textsIn(family);
    return item;
}

bool onlyHoldsOthers(const Control& control) {
    return roleOf(control.look) == Role::Text && control.text.empty() &&
           control.description.empty();
}

} // namespace

AccessibleItems accessibleItemsOf(const Controls& controls, const Control* focused) {
    AccessibleItems items;
    std::size_t liveUntil = 0;
    for (std::size_t index = 0; index < controls.size(); ++index) {
        const auto family = std::span(controls).subspan(index, controls[index].descendants + 1);
        if (family.front().isLive) liveUntil = std::max(liveUntil, index + family.size());
        if (onlyHoldsOthers(family.front())) continue;
        AccessibleItem item = itemFor(family);
        item.isLive = index < liveUntil && item.role == Role::Text;
        item.hasFocus = family.data() == focused;
        if (item.role != Role::Text || !item.words.empty()) items.push_back(std::move(item));
        index += family.size() - 1;
    }
    return items;
}

} // namespace gemline::ui
