#pragma once

#include "ui/controls/Control.hpp"

#include <utility>

namespace gemline::ui {

/// Works a screen's controls by pointer and keyboard. It knows a control by its id.
class Focus {
public:
    /// @returns whether a control used the input up.
    bool handle(const Controls& controls, const Input& input);

    [[nodiscard]] ControlState stateOf(const Control& control, const Control* focused,
                                       bool usesKeyboard) const;
    /// The control that the keyboard is on, if any takes it.
    [[nodiscard]] const Control* focused(const Controls& controls) const;

    /// If so, the pointer is the slider's, and no list may take it.
    [[nodiscard]] bool isSliding() const { return isSliding_; }
    /// The press that is under way has become a drag, and will not click.
    void cancelPress() { pressed_.clear(); }
    void forgetPointer() { pointer_.reset(); }
    /// Why the last text typed or pasted was refused, once.
    Complaint takeComplaint() { return std::exchange(complaint_, std::nullopt); }
    /// Back to the control that the screen opened on.
    void reset() { moveTo(""); }

private:
    void moveTo(std::string id);
    bool carryOut(const Controls& controls, const ControlRequest& request);
    bool handlePointer(const Controls& controls, Pointer pointer);
    void beginPress(const Controls& controls, const Control* under, Pointer pointer);
    bool slide(const Control& slider, Pointer pointer);
    bool handleKey(const Controls& controls, KeyPress press);
    bool editField(const Control& field, KeyPress press);
    void type(const Control& field, const Typed& typed);

    std::string focused_;
    std::string pressed_;
    Point pressedAt_;
    bool isSliding_ = false;
    std::optional<Point> pointer_;
    Complaint complaint_;
    /// A field is entered with its text selected, so typing replaces it.
    bool textSelected_ = true;
};

} // namespace gemline::ui
