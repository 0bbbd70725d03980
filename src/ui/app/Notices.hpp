#pragma once

#include "ui/draw/Surface.hpp"

#include <deque>
#include <string>

namespace gemline::ui {

/// Short messages that appear where the screen has room, one at a time, for long enough to be read.
class Notices {
public:
    void add(std::string text);
    /// One that has been seen does not follow the player to another screen.
    void dropIfSeen();

    [[nodiscard]] bool isEmpty() const { return waiting_.empty(); }

    /// @returns whether the picture changed.
    bool advance(float seconds);
    void draw(Surface& surface, Rect place) const;

private:
    [[nodiscard]] float opacity() const;

    std::deque<std::string> waiting_;
    float age_ = 0;
};

} // namespace gemline::ui
