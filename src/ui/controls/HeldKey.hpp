#pragma once

#include "ui/controls/Input.hpp"

#include <optional>

namespace gemline::ui {

/// Tells a held key's repeats from new presses, which SFML does only roughly under X11: it takes
/// very quick presses for repeats, and reports one repeat in a few dozen as a release and a press.
///
/// A hold is measured in frames as well as seconds, so that one stall cannot make a tap look like
/// it, nor a fast monitor's many frames.
class HeldKey {
public:
    void nextFrame(float seconds);

    /// @returns whether this is a repeat.
    [[nodiscard]] bool goesDown(Key key);
    void goesUp();
    [[nodiscard]] bool isDown(Key key) const { return key == key_ && !framesUp_; }

private:
    [[nodiscard]] bool mayHaveBegunToRepeat() const;
    [[nodiscard]] bool isLongHold() const;
    [[nodiscard]] bool hasStayedDown() const;

    std::optional<Key> key_;
    int framesDown_ = 0;
    float secondsDown_ = 0;
    std::optional<int> framesUp_;
    bool hasRepeated_ = false;
};

} // namespace gemline::ui
