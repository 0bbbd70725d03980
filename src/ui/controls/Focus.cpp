#include "ui/controls/Focus.hpp"

#include "core/util/Text.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace gemline::ui {
namespace {

template <class Test>
std::optional<std::size_t> firstFocusable(const Controls& controls, Test test) {
    const auto found = std::ranges::find_if(
        controls, [&](const Control& control) { return control.takesFocus() && test(control); });
    if (found == controls.end()) return std::nullopt;
    return static_cast<std::size_t>(found - controls.begin());
}

std::size_t nextInOrder(const Controls& controls, std::size_t index, bool backwards) {
    const std::size_t step = backwards ? controls.size() - 1 : 1;
    for (index += step; !controls[index % controls.size()].takesFocus();) index += step;
    return index % controls.size();
}

/// How far `to` lies in this direction, a step aside counting for more. Empty if it is not there.
std::optional<float> distanceTowards(Rect from, Rect to, Direction direction) {
    const float across = std::max(to.x - from.right(), from.x - to.right());
    const float down = std::max(to.y - from.bottom(), from.y - to.bottom());
    const Point way = vectorOf(direction);
    const Point offset = to.centre() - from.centre();
    const auto [ahead, aside] = way.x != 0 ? std::pair(across, down) : std::pair(down, across);
    if (ahead < 0 || offset.x * way.x + offset.y * way.y <= 0) return std::nullopt;
    if (way.x != 0 && aside > 0) return std::nullopt; // Left and right stay on their line.
    return ahead + std::max(aside, 0.F) / 16 + offset.length() / 100;
}

std::size_t nearestTowards(const Controls& controls, std::size_t from, Direction direction) {
    std::size_t nearest = from;
    float least = std::numeric_limits<float>::max();
    for (std::size_t index = 0; index < controls.size(); ++index) {
        const auto distance = distanceTowards(controls[from].rect, controls[index].rect, direction);
        if (!controls[index].isInView() && !controls[from].viewport) continue;
        if (!controls[index].takesFocus() || !distance || *distance >= least) continue;
        nearest = index;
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
    if (control.look == Look::Stepper && (press.key == Key::Left || press.key == Key::Right)) {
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
    const auto* typed = std::get_if<Typed>(&input);
    const Index index = current(controls);
    if (typed == nullptr || !index || controls[*index].look != Look::Field) return false;
    type(controls[*index], *typed);
    return true;
}

ControlState Focus::stateOf(const Controls& controls, std::size_t index, bool usesKeyboard) const {
    const Control& control = controls[index];
    const bool hovered = control.enabled && pointer_ && control.isAt(*pointer_);
    const bool focused = (usesKeyboard || control.look == Look::Field) && control.takesFocus() &&
                         current(controls) == index;
    return {hovered, focused, hovered && pressed_ == index, focused && textSelected_};
}

const Control* Focus::focused(const Controls& controls) const {
    const Index index = current(controls);
    return index ? &controls[*index] : nullptr;
}

void Focus::reset() {
    moveTo(std::nullopt);
}

Focus::Index Focus::current(const Controls& controls) const {
    if (focused_ && *focused_ < controls.size() && controls[*focused_].takesFocus())
        return focused_;
    const Index wanted = firstFocusable(controls, std::mem_fn(&Control::wantsFocus));
    return wanted ? wanted : firstFocusable(controls, [](const Control& /*any*/) { return true; });
}

void Focus::moveTo(Index index) {
    focused_ = index;
    textSelected_ = true;
}

bool Focus::handlePointer(const Controls& controls, Pointer pointer) {
    pointer_ = pointer.action == Pointer::Action::Leave ? std::nullopt : std::optional(pointer.at);
    const Index under = firstFocusable(controls, [&](const Control& control) {
        return control.look != Look::Area && control.isAt(pointer.at);
    });
    if (pointer.action == Pointer::Action::Press) {
        const bool isEcho = pointer.isSecond && under && !controls[*under].repeats &&
                            controls[*under].look != Look::Stepper;
        pressed_ = isEcho ? std::nullopt : under;
        // A board keeps the keyboard, or Space would press the last button that was clicked.
        const Index area =
            firstFocusable(controls, [](const Control& any) { return any.look == Look::Area; });
        if (area || under) moveTo(area ? area : under);
        return under.has_value();
    }
    if (pointer.action != Pointer::Action::Release || !pressed_) return false;
    if (std::exchange(pressed_, std::nullopt) == under && under)
        click(controls[*under], pointer.at);
    return true;
}

bool Focus::handleKey(const Controls& controls, KeyPress press) {
    const Index index = current(controls);
    if (!index) return pressShortcut(controls, press);
    const Control& control = controls[*index];
    if (control.look == Look::Field && editField(control, press)) return true;
    if (pressShortcut(controls, press)) return true;
    if (press.key == Key::Tab) {
        moveTo(nextInOrder(controls, *index, press.shift));
        return true;
    }
    if (control.look == Look::Area) return false;
    if (const auto arrow = press.arrow(); !operate(control, press) && arrow) {
        moveTo(nearestTowards(controls, *index, *arrow));
    }
    return true;
}

bool Focus::editField(const Control& field, KeyPress press) {
    if (press.key == Key::Backspace) {
        std::string text = textSelected_ || press.control ? "" : field.text;
        removeLastCharacter(text);
        field.edit(text);
    }
    const bool deselects = press.key == Key::Backspace || press.key == Key::End;
    textSelected_ = textSelected_ && !deselects;
    return deselects || press.typesLetter() || press.key == Key::Space;
}

void Focus::type(const Control& field, const Typed& typed) {
    std::string text(typed.isPasted ? trimmed(typed.utf8) : typed.utf8);
    std::erase_if(text, isControl);
    if (text.empty() || !isUtf8Text(text)) {
        if (typed.isPasted) complaint_ = "There is no text to paste.";
        return;
    }
    if (textSelected_ && text == " ") return; // The Space that opened this screen.
    complaint_ = field.edit(textSelected_ ? text : field.text + text);
    textSelected_ = textSelected_ && complaint_;
}

} // namespace gemline::ui
