#pragma once

#include "ui/controls/Input.hpp"
#include "ui/draw/Surface.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace gemline::ui {

enum class Look : std::uint8_t {
    // These take the focus.
    Button,
    Primary, ///< The button that a screen leads to.
    Chosen,  ///< The button of a group that is in force.
    Entry,   ///< A line of a list.
    Icon,    ///< A glyph with a small caption under it.
    Tile,    ///< A button that paints itself.
    Stepper,
    Field,
    Area, ///< A board, which the screen draws and steers itself.
    // These do not.
    Heading,
    Label,
    Figure, ///< A label that stands out.
    Note,
    Warning,
    Card,
    Drawing, ///< It paints itself.
    Hidden,  ///< A shortcut with no button.
};

constexpr bool canTakeFocus(Look look) {
    using enum Look;
    return std::ranges::count(
               std::array{Button, Primary, Chosen, Entry, Icon, Tile, Stepper, Field, Area}, look) >
           0;
}

/// Why a field refuses a text; empty if it takes it.
using Complaint = std::optional<std::string>;

struct ControlState {
    bool hovered = false;
    bool focused = false; ///< Shown only once the keyboard has been used, but for a field.
    bool pressed = false;
    bool textSelected = false;
};

using Painter = std::function<void(Surface&, ControlState)>;

/// One element of a screen. Screens list theirs afresh from their state whenever asked, so there
/// is no second copy of that state to keep in step.
struct Control {
    Look look = Look::Button;
    Rect rect{};
    std::string text{};
    std::function<void()> press{};
    std::optional<KeyPress> shortcut{};
    bool enabled = true;
    bool wantsFocus = false; ///< When the screen opens.

    std::function<void(int)> step{};                     ///< A stepper's; given -1 or 1.
    std::function<Complaint(const std::string&)> edit{}; ///< A field's.
    std::string placeholder{};                           ///< A field's.

    std::string glyph{}; ///< Such as "undo", beside or above the text.
    Painter paint{};
    bool repeats = false;           ///< Both clicks of a double click press it.
    std::optional<Rect> viewport{}; ///< Of the scrolling list that it is in.

    [[nodiscard]] bool isAt(Point point) const {
        return rect.contains(point) && (!viewport || viewport->contains(point));
    }
    [[nodiscard]] bool isInView() const { return !viewport || viewport->overlaps(rect); }
    [[nodiscard]] bool takesFocus() const { return enabled && canTakeFocus(look); }
};

using Controls = std::vector<Control>;

inline Control shortcutOnly(KeyPress key, std::function<void()> press, bool enabled = true) {
    return {.look = Look::Hidden, .press = std::move(press), .shortcut = key, .enabled = enabled};
}

inline Control drawing(Rect rect, std::function<void(Surface&)> paint) {
    return {.look = Look::Drawing,
            .rect = rect,
            .paint = [paint = std::move(paint)](Surface& surface, ControlState /*state*/) {
                paint(surface);
            }};
}

inline Control withGlyph(std::string glyph, Control control) {
    control.glyph = std::move(glyph);
    return control;
}

inline Control repeating(Control control) {
    control.repeats = true;
    return control;
}

inline Control focusedFirst(Control control) {
    control.wantsFocus = true;
    return control;
}

} // namespace gemline::ui
