#pragma once

#include "desktop/Sfml.hpp"
#include "desktop/system/Desktop.hpp"
#include "ui/controls/HeldKey.hpp"

#include <optional>

namespace gemline::desktop {

/// Turns the keys of any keyboard and layout into the presses that the screens know.
class Keyboard {
public:
    explicit Keyboard(Desktop& desktop) : desktop_(desktop) {}

    /// Before a frame's events are read.
    void nextFrame(float seconds) { heldKey_.nextFrame(seconds); }

    /// Empty for a key that means nothing, or a repeat of one that must be pressed anew.
    /// `typesText` says that the key also puts a character into a text field.
    std::optional<ui::KeyPress> goesDown(sfml::KeyDown key, bool typesText);
    void goesUp(sfml::KeyUp key);
    /// For a window that has been out of use, and so has heard of no releases.
    void releaseAll() { heldKey_.goesUp(); }

private:
    std::optional<ui::KeyPress> pressFor(sfml::KeyDown key, bool typesText);

    Desktop& desktop_;
    ui::HeldKey heldKey_;
    sf::Keyboard::Key heldCode_ = sf::Keyboard::Key::Unknown;
};

} // namespace gemline::desktop
