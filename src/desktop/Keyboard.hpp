#pragma once

#include "desktop/Sfml.hpp"
#include "desktop/system/Desktop.hpp"
#include "ui/controls/HeldKey.hpp"

namespace gemline::desktop {

/// Turns the keys of any keyboard and layout into the presses that the screens know.
class Keyboard {
public:
    explicit Keyboard(Desktop& desktop) : desktop_(desktop) {}

    /// Before a frame's events are read.
    void nextFrame(float seconds);

    /// Empty for a key that means nothing, or a repeat of one that must be pressed anew.
    /// `typesText` says that the key also puts a character into a text field.
    std::optional<ui::KeyPress> goesDown(sfml::KeyDown key, bool typesText);
    void goesUp() { heldKey_.goesUp(); }

    /// A new window would take the repeats of the key that brought it for new presses.
    void ignoreUntilReleased() { keyBlock_ = KeyBlock::WhileHeld; }

private:
    enum class KeyBlock : std::uint8_t { Over, WhileHeld, ForTheLastRepeats };

    std::optional<ui::KeyPress> pressFor(sfml::KeyDown key, bool typesText);

    Desktop& desktop_;
    ui::HeldKey heldKey_;
    KeyBlock keyBlock_ = KeyBlock::Over;
};

} // namespace gemline::desktop
