#pragma once

#include "ui/controls/Input.hpp"

#include <utility>

namespace gemline::ui {

/// Marks the second half of a double click, and drops the clicks that were never meant for what
/// is now under the pointer.
class ClickFilter {
public:
    void advance(float seconds) {
        sincePress_ += seconds;
        sinceFocus_ += seconds;
    }

    void noteNewScreen() { isScreenNew_ = true; }
    void noteFocusLost() { hasFocus_ = false; }
    void noteFocusGained() {
        if (!std::exchange(hasFocus_, true)) sinceFocus_ = 0;
    }

    /// @returns whether the screen should hear of it.
    bool admits(Pointer& pointer) {
        if (pointer.action == Pointer::Action::Press) notePress(pointer.at);
        if (pointer.action != Pointer::Action::Press && pointer.action != Pointer::Action::Release)
            return true;
        pointer.isSecond = isSecond_;
        return !isDropped_;
    }

private:
    static constexpr float doubleClickSeconds = 0.4F;
    static constexpr float doubleClickReach = 6;
    /// A window manager hands over the focus, and then the click that asked for it.
    static constexpr float focusClickSeconds = 0.15F;

    void notePress(Point at) {
        const bool isRepeated =
            sincePress_ < doubleClickSeconds && (at - lastPress_).length() < doubleClickReach;
        isSecond_ = isRepeated;
        isDropped_ =
            (isRepeated && (isScreenNew_ || isDropped_)) || sinceFocus_ < focusClickSeconds;
        sinceFocus_ = 1;
        if (isRepeated) return;
        isScreenNew_ = false;
        sincePress_ = 0;
        lastPress_ = at;
    }

    Point lastPress_;
    float sincePress_ = 1;
    float sinceFocus_ = 1;
    bool hasFocus_ = true;
    bool isScreenNew_ = false;
    bool isSecond_ = false;
    bool isDropped_ = false;
};

} // namespace gemline::ui
