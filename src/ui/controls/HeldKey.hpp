#pragma once

#include "ui/controls/Input.hpp"

#include <cstdint>
#include <optional>

namespace gemline::ui {

/// Tells a held key's repeats from new presses, which SFML does only roughly under X11: it takes
/// very quick presses for repeats, and reports one repeat in a few dozen as a release and a press.
///
/// Time is counted in frames, so that a stall cannot make a tap look like a long hold.
class HeldKey {
public:
    void nextFrame() { ++now_; }

    /// @returns whether this is a repeat.
    [[nodiscard]] bool goesDown(Key key);
    void goesUp();

private:
    [[nodiscard]] bool hasStayedDown() const;

    std::optional<Key> key_;
    std::int64_t now_ = 0;
    std::int64_t wentDown_ = 0;
    std::optional<std::int64_t> wentUp_;
};

} // namespace gemline::ui
