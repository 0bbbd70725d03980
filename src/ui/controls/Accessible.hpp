#pragma once

#include "ui/controls/Control.hpp"

#include <optional>
#include <string>
#include <vector>

namespace gemline::ui {

enum class Role : std::uint8_t { Text, Button, Slider, Stepper, Field, Board };

constexpr auto namesOf(Role /*tag*/) {
    using enum Role;
    return std::to_array<Named<Role>>({{Text, "text"},
                                       {Button, "button"},
                                       {Slider, "slider"},
                                       {Stepper, "stepper"},
                                       {Field, "field"},
                                       {Board, "board"}});
}

/// A text or a control, as a screen reader is told of it.
struct AccessibleItem {
    std::string words;
    bool isLive = false; ///< It is read out as soon as it is there.
    Role role = Role::Text;
    std::string id{};    ///< Of a control.
    std::string value{}; ///< A slider's, a stepper's or a field's.
    std::optional<bool> isOn{};
    bool isEnabled = true;
    bool hasFocus = false;
    Rect rect{}; ///< As far as it is in view. All zero for what is only said.
};

using AccessibleItems = std::vector<AccessibleItem>;

/// In the order of reading. A control takes the texts within it for its name.
AccessibleItems accessibleItemsOf(const Controls& controls, const Control* focused);

} // namespace gemline::ui
