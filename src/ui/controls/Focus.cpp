#include "ui/controls/Focus.hpp"

#include "core/util/Text.hpp"
#include "words/Translate.hpp"

#include <algorithm>
#include <limits>

namespace gemline::ui {
namespace {

template <class Test>
const Control* firstFocusable(const Controls& controls, Test test) {
    const auto found = std::ranges::find_if(
        controls, [&](const Control& control) { return control.takesFocus() && test(control); });
    return found != controls.end() ? &*found : nullptr;
}

const Control* focusableNamed(const Controls& controls, const std::string& id) {
    return firstFocusable(controls, [&](const Control& any) { return any.id == id; });
}

const Control& nextInOrder(const Controls& controls, const Control& from, bool backwards) {
    const std::size_t step = backwards ? controls.size() - 1 : 1;
    auto index = static_cast<std::size_t>(&from - controls.data()) + step;
    while (!controls[index % controls.size()].takesFocus()) index += step;
    return controls[index % controls.size()];
}

/// How far `to` lies in this direction, a step aside counting for more. Empty if it is not there.
std::optional<float> distanceTowards(Rect from, Rect to, Direction direction) {
    const float across = std::max(to.x - from.right(), from.x - to.right());
    const float down = std::max(to.y - from.bottom(), from.y - to.bottom());
    const Point way = vectorOf(direction);
    const Point offset = to.centre() - from.centre();
    const auto [ahead, aside] = way.x != 0 ? std::pair(across, down) : std::pair(down, across);
    if (ahead < -1 || offset.x * way.x + offset.y * way.y <= 0) return std::nullopt;
    if (way.x != 0 && aside > 0) return std::nullopt; // Left and right stay on their line.
    return ahead + std::max(aside, 0.F) / 16 + offset.length() / 100;
}

/// A list is left only at its end, and entered only where it is in view.
const Control* nearestTowards(const Controls& controls, const Control& from, Direction direction) {
    constexpr float costOfLeavingAList = 10'000;
    const Control* nearest = nullptr;
    float least = std::numeric_limits<float>::max();
    for (const Control& control : controls) {
        auto distance = distanceTowards(from.rect, control.rect, direction);
        if (!control.takesFocus() || !distance || (!control.isInView() && !from.viewport)) continue;
        if (from.viewport && !control.viewport) *distance += costOfLeavingAList;
        if (*distance >= least) continue;
        nearest = &control;
        least = *distance;
    }
    return nearest;
}

bool pressShortcut(const Controls& controls, KeyPress press) {
    press.shift = press.shift && press.control;
    const auto found = std::ranges::find_if(controls, [&](const Control& control) {
        return control.enabled && control.shortcut == press;
    });
    if (found != controls.end()) found->press();
    return found != controls.end();
}

void click(const Control& control, Point at) {
    if (control.look == Look::Stepper) control.step(at.x < control.rect.centre().x ? -1 : 1);
    if (control.look != Look::Field && control.press) control.press();
}

/// @returns whether the key did something to the control.
bool operate(const Control& control, KeyPress press) {
    if (control.step && (press.key == Key::Left || press.key == Key::Right)) {
        control.step(press.key == Key::Left ? -1 : 1);
        return true;
    }
    if (!press.confirms() || !control.press) return false;
    control.press();
    return true;
}

} // namespace

bool Focus::handle(const Controls& controls, const Input& input) {
    if (const auto* pointer = std::get_if<Pointer>(&input))
        return handlePointer(controls, *pointer);
    if (const auto* press = std::get_if<KeyPress>(&input)) return handleKey(controls, *press);
    if (const auto* request = std::get_if<ControlRequest>(&input))
        return carryOut(controls, *request);
    const auto* typed = std::get_if<Typed>(&input);
    const Control* field = focused(controls);
    if (typed == nullptr || field == nullptr || field->look != Look::Field) return false;
    type(*field, *typed);
    return true;
}

ControlState Focus::stateOf(const Control& control, const Control* focused,
                            bool usesKeyboard) const {
    const bool hovered = pointer_ && control.isAt(*pointer_);
    const bool isFocused = (usesKeyboard || control.look == Look::Field) && &control == focused;
    return {hovered, isFocused, hovered && pressed_ == control.id, isFocused && textSelected_};
}

const Control* Focus::focused(const Controls& controls) const {
    for (const Control* found :
         {focusableNamed(controls, focused_),
          firstFocusable(controls, std::mem_fn(&Control::wantsFocus)),
          firstFocusable(controls, [](const Control& any) { return any.id != "back"; })}) {
        if (found != nullptr) return found;
    }
    return focusableNamed(controls, "back");
}

void Focus::moveTo(std::string id) {
    focused_ = std::move(id);
    textSelected_ = true;
}

bool Focus::carryOut(const Controls& controls, const ControlRequest& request) {
    using Kind = ControlRequest::Kind;
    const Control* control = focusableNamed(controls, request.id);
    if (control == nullptr) return false;
    moveTo(request.id);
    if (request.kind == Kind::Press) click(*control, control->rect.at(1, 0.5F));
    if (request.kind == Kind::Edit && control->edit) complaint_ = control->edit(request.text);
    return true;
}

bool Focus::handlePointer(const Controls& controls, Pointer pointer) {
    using Action = Pointer::Action;
    const bool isGone =
        pointer.action == Action::Leave || (pointer.isTouch && pointer.action == Action::Release);
    pointer_ = isGone ? std::nullopt : std::optional(pointer.at);
    const Control* under = firstFocusable(controls, [&](const Control& control) {
        return control.look != Look::Area && control.isAt(pointer.at);
    });
    if (pointer.action == Action::Press) beginPress(controls, under, pointer);
    const Control* pressed = focusableNamed(controls, pressed_);
    if (pressed != nullptr && pressed->slide) return slide(*pressed, pointer);

    if (pointer.action == Action::Press) return under != nullptr;
    if (pointer.action == Action::Leave && pointer.isTouch) cancelPress();
    if (pointer.action != Action::Release || std::exchange(pressed_, "").empty()) return false;
    if (pressed != nullptr && pressed == under) click(*pressed, pointer.at);
    return true;
}

void Focus::beginPress(const Controls& controls, const Control* under, Pointer pointer) {
    const bool isEcho = pointer.isSecond && under != nullptr && !under->repeats && !under->step;
    pressed_ = under != nullptr && !isEcho ? under->id : "";
    pressedAt_ = pointer.at;
    isSliding_ = false;
    // A board keeps the keyboard, or Space would press the last button that was clicked.
    const Control* area =
        firstFocusable(controls, [](const Control& any) { return any.look == Look::Area; });
    if (area != nullptr || under != nullptr) moveTo((area != nullptr ? area : under)->id);
}

/// A finger may have come down on a slider only to scroll past it, so its knob waits for a move
/// sideways, or for the release.
bool Focus::slide(const Control& slider, Pointer pointer) {
    using Action = Pointer::Action;
    const bool ends =
        pointer.action == Action::Release || (pointer.action == Action::Leave && pointer.isTouch);
    isSliding_ |= !pointer.isTouch || pointer.action == Action::Release ||
                  std::abs(pointer.at.x - pressedAt_.x) > theme::tight;
    const Rect track = sliderTrack(slider.rect);
    if (isSliding_ && pointer.action != Action::Leave)
        slider.slide(std::clamp((pointer.at.x - track.x) / std::max(track.width, 1.F), 0.F, 1.F));
    if (ends) cancelPress();
    isSliding_ &= !ends;
    return true;
}

bool Focus::handleKey(const Controls& controls, KeyPress press) {
    const Control* control = focused(controls);
    if (control != nullptr && control->look == Look::Field && editField(*control, press))
        return true;
    if (pressShortcut(controls, press)) return true;
    if (control == nullptr) return false;
    if (press.key == Key::Tab) {
        moveTo(nextInOrder(controls, *control, press.shift).id);
        return true;
    }
    if (control->look == Look::Area) return false;
    if (operate(*control, press)) return true;
    const Control* next =
        press.arrow() ? nearestTowards(controls, *control, *press.arrow()) : nullptr;
    if (next != nullptr) moveTo(next->id);
    return next != nullptr;
}

bool Focus::editField(const Control& field, KeyPress press) {
    if (press.key == Key::Backspace) {
        std::string text = textSelected_ || press.control ? "" : field.text;
        removeLastCharacter(text);
        field.edit(text);
    }
    const bool selects = press == ctrl(Key::A);
    const bool deselects = press.key == Key::Backspace || press.key == Key::End;
    textSelected_ = selects || (textSelected_ && !deselects);
    return selects || deselects || press.typesLetter() || press.key == Key::Space;
}

void Focus::type(const Control& field, const Typed& typed) {
    std::string text(typed.isPasted ? trimmed(typed.utf8) : typed.utf8);
    std::erase_if(text, isControl);
    if (text.empty() || !isUtf8Text(text)) {
        if (typed.isPasted) complaint_ = tr("There is no text to paste.");
        return;
    }
    if (textSelected_ && text == " ") return; // The Space that opened this screen.
    complaint_ = field.edit(textSelected_ ? text : field.text + text);
    textSelected_ = textSelected_ && complaint_;
}

} // namespace gemline::ui
