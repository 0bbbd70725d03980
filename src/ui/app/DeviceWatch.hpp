#pragma once

#include "ui/controls/Input.hpp"

#include <utility>

namespace gemline::ui {

/// Knows whether the player last used keys, a mouse or a finger. Shell says what each answer means.
class DeviceWatch {
public:
    /// If `isAllTouch`, every pointer is taken for a finger.
    explicit DeviceWatch(bool isAllTouch) : isAllTouch_(isAllTouch) {}

    /// A touch screen that passes for a mouse moves that before it presses, which no finger does.
    /// @returns whether the device could have done it.
    bool admits(Pointer& pointer) {
        if (!isAllTouch_) return true;
        pointer.isTouch = true;
        if (pointer.action == Pointer::Action::Press) isFingerDown_ = true;
        return pointer.action == Pointer::Action::Release ? std::exchange(isFingerDown_, false)
                                                          : isFingerDown_;
    }

    void note(const Input& input) {
        if (std::holds_alternative<KeyPress>(input)) usesKeyboard_ = showsKeys_ = true;
        const auto* request = std::get_if<ControlRequest>(&input);
        usesKeyboard_ |= request != nullptr && request->kind == ControlRequest::Kind::Focus;
        const auto* pointer = std::get_if<Pointer>(&input);
        if (pointer == nullptr || pointer->action != Pointer::Action::Press) return;
        usesKeyboard_ = false;
        usesTouch_ = pointer->isTouch;
        showsKeys_ &= !usesTouch_;
    }

    [[nodiscard]] bool usesKeyboard() const { return usesKeyboard_; }
    [[nodiscard]] bool usesTouch() const { return usesTouch_ && !usesKeyboard_; }
    [[nodiscard]] bool showsKeys() const { return showsKeys_; }

private:
    bool isAllTouch_;
    bool isFingerDown_ = false;
    bool usesTouch_ = isAllTouch_;
    bool showsKeys_ = false;
    bool usesKeyboard_ = false;
};

} // namespace gemline::ui
