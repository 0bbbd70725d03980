#pragma once

#include "ui/draw/Surface.hpp"

#include <deque>
#include <string>

namespace gemline::ui {

/// Messages that appear at the top of any screen, one at a time, for long enough to be read.
class Notices {
public:
    void add(std::string text);

    /// @returns whether the picture changed.
    bool advance(float seconds);
    void draw(Surface& surface, Rect area) const;

private:
    [[nodiscard]] float opacity() const;

    std::deque<std::string> waiting_;
    float age_ = 0;
};

} // namespace gemline::ui
