#pragma once

#include "ui/draw/Surface.hpp"
#include "ui/shell/Shell.hpp"

#include <deque>
#include <string>

namespace gemline::ui {

/// Short messages that appear one at a time, for long enough to be read.
class Notices {
public:
    void add(std::string text);
    /// One that has been seen does not follow the player to another screen.
    void dropIfSeen();

    [[nodiscard]] std::string current() const { return waiting_.empty() ? "" : waiting_.front(); }

    /// @returns whether the picture changed.
    bool advance(float seconds);
    /// Over the top of the screen.
    void draw(Surface& surface, Shell& shell) const;

private:
    [[nodiscard]] float opacity() const;

    std::deque<std::string> waiting_;
    float age_ = 0;
};

} // namespace gemline::ui
