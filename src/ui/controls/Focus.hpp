#pragma once

#include "ui/controls/Control.hpp"

#include <cstddef>
#include <optional>
#include <utility>

namespace gemline::ui {

/// Works a screen's controls by pointer and keyboard. It knows a control by its place in the
/// list, so screens disable a control where they might have left it out.
class Focus {
public:
    /// @returns whether a control used the input up.
    bool handle(const Controls& controls, const Input& input);

    [[nodiscard]] ControlState stateOf(const Controls& controls, std::size_t index,
                                       bool usesKeyboard) const;

    /// The control that the keyboard is on, if any takes it.
    [[nodiscard]] const Control* focused(const Controls& controls) const;
    /// The press that is under way has become a drag, and will not click.
    void cancelPress() { pressed_.reset(); }
    void forgetPointer() { pointer_.reset(); }

    /// Why the last text typed or pasted was refused, once.
    Complaint takeComplaint() { return std::exchange(complaint_, std::nullopt); }

    /// Back to the control that the screen opened on.
    void reset();

private:
    using Index = std::optional<std::size_t>;

    [[nodiscard]] Index current(const Controls& controls) const;
    void moveTo(Index index);
    bool handlePointer(const Controls& controls, Pointer pointer);
    bool handleKey(const Controls& controls, KeyPress press);
    bool editField(const Control& field, KeyPress press);
    void type(const Control& field, const Typed& typed);

    Index focused_;
    Index pressed_;
    std::optional<Point> pointer_;
    Complaint complaint_;
    /// A field is entered with its text selected, so typing replaces it.
    bool textSelected_ = true;
};

} // namespace gemline::ui
