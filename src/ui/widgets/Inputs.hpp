#pragma once

#include "core/util/Range.hpp"
#include "ui/widgets/Buttons.hpp"

// Boxes that show a value and change it.

namespace gemline::ui {

struct Option {
    std::string key; ///< Its button's id is the choice's, a dot, and this.
    std::string text;
    bool isChosen = false;
    std::function<void()> choose;
};

/// One button for each option.
Box choice(const std::string& id, std::vector<Option> options);

/// A line that is a switch.
Box toggle(std::string id, std::string words, bool isOn, std::function<void(bool)> set,
           bool enabled = true);

/// `step` is given -1 or 1.
Box stepper(std::string id, std::string words, std::function<void(int)> step, bool enabled = true);

/// From 0 to 100%, by fives.
Box slider(std::string id, int percent, std::function<void(int)> set, bool enabled = true);

Box field(std::string id, std::string words, std::string placeholder,
          std::function<Complaint(const std::string&)> edit);

/// An input beside its name or, if there is no room for that, below it.
Box labelled(std::string name, Box input);

} // namespace gemline::ui
