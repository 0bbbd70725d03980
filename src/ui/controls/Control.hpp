#pragma once

#include "ui/controls/Input.hpp"
#include "ui/draw/Theme.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace gemline::ui {

enum class Look : std::uint8_t {
    None,  ///< It only holds others, or a shortcut.
    Text,  ///< It wraps.
    Label, ///< One line, which is set smaller if it must be.
    List,  ///< What it holds scrolls.
    // These take the focus.
    Button,
    Primary, ///< The button that a screen leads to.
    Chosen,  ///< The button of a group that is in force.
    Quiet,   ///< A button that hardly shows until it is pointed at.
    Tile,    ///< A button with no face but what it paints or holds.
    Stepper,
    Slider,
    Field,
    Area, ///< A board, which the screen draws and steers itself.
};

/// Why a field refuses a text; empty if it takes it.
using Complaint = std::optional<std::string>;

struct ControlState {
    bool hovered = false;
    bool focused = false; ///< Shown only once the keyboard has been used, but for a field.
    bool pressed = false;
    bool textSelected = false;
};

using Painter = std::function<void(Surface&, Rect, ControlState)>;

/// The list that a control scrolls in.
struct Viewport {
    std::string list;
    Rect rect;
};

/// One element of a screen. Screens describe theirs afresh from their state whenever asked, so
/// there is no second copy of that state to keep in step.
struct Control {
    Look look = Look::None;
    std::string id{}; ///< The same in every language, and the only one on its screen.
    std::string text{};
    TextStyle style = theme::body;
    Painter paint{};
    float radius = theme::radius;
    float opacity = 1;

    std::function<void()> press{};
    std::optional<KeyPress> shortcut{};
    bool enabled = true;
    bool wantsFocus = false;            ///< When the screen opens.
    bool wantsView = false;             ///< Its list opens with it in the middle.
    bool repeats = false;               ///< Both clicks of a double click press it.
    std::function<void(int)> step{};    ///< A stepper's or a slider's; given -1 or 1.
    std::function<void(float)> slide{}; ///< A slider's; given a share from 0 to 1.
    std::function<Complaint(const std::string&)> edit{}; ///< A field's.
    std::string placeholder{};                           ///< A field's.

    // For a screen reader.
    std::string description{}; ///< In place of the texts that it holds.
    std::string value{};       ///< A slider's.
    std::optional<bool> isOn{};
    bool isLive = false; ///< Each new text in it is read out.

    // Layout fills these in.
    std::size_t descendants = 0; ///< So many of the controls that follow it are within it.
    Rect rect{};
    std::vector<std::string> lines{}; ///< Of a Text.
    std::optional<Viewport> viewport{};
    bool overflows = false; ///< What it holds needs more room than it has.

    [[nodiscard]] bool isAt(Point point) const {
        return rect.contains(point) && (!viewport || viewport->rect.contains(point));
    }
    [[nodiscard]] bool isInView() const { return !viewport || viewport->rect.overlaps(rect); }
    [[nodiscard]] bool takesFocus() const { return enabled && look >= Look::Button; }
};

using Controls = std::vector<Control>;

/// Of the control with this id; empty if there is none.
inline Rect placeAmong(const Controls& controls, std::string_view id) {
    const auto found = std::ranges::find(controls, id, &Control::id);
    return found != controls.end() ? found->rect : Rect{};
}

/// Where a slider's knob can go, which stops short of its ends.
constexpr Rect sliderTrack(Rect slider) {
    return slider.inset(theme::loose, 0).atMost(slider.width, 8);
}

} // namespace gemline::ui
