#pragma once

#include "ui/controls/Control.hpp"

#include <cstddef>
#include <optional>

namespace gemline::ui {

/// Works a screen's controls by pointer and keyboard. It knows a control by its place in the
/// list, so screens disable a control where they might have left it out.
class Focus {
public:
    /// @returns whether a control used the input up.
    bool handle(const Controls& controls, const Input& input);

    [[nodiscard]] ControlState stateOf(const Controls& controls, std::size_t index) const;

    /// Back to the control that the screen opened on.
    void reset();

private:
    using Index = std::optional<std::size_t>;

    [[nodiscard]] Index current(const Controls& controls) const;
    void moveTo(Index index);
    bool handlePointer(const Controls& controls, Pointer pointer);
    bool handleKey(const Controls& controls, KeyPress press);
    bool editField(const Control& field, KeyPress press);
    void type(const Control& field, const std::string& text);

    Index focused_;
    Index pressed_;
    std::optional<Point> pointer_;
    bool textSelected_ =
        true; ///< A field is entered with its text selected, so typing replaces it.
};

} // namespace gemline::ui
