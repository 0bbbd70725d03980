#pragma once

#include "ui/draw/Surface.hpp"
#include "ui/menus/help/HelpPages.hpp"
#include "ui/motion/Easing.hpp"

#include <memory>

namespace gemline::ui {

/// An example that plays itself over and over, by the game's own rules and animations.
class Demo {
public:
    Demo() = default;
    virtual ~Demo() = default;
    Demo(const Demo&) = delete;
    Demo(Demo&&) = delete;
    Demo& operator=(const Demo&) = delete;
    Demo& operator=(Demo&&) = delete;

    static std::unique_ptr<Demo> of(const HelpItem& item);

    /// Unless `repeats`, it stops at its start. @returns whether the picture changed.
    bool advance(Tick tick, Rect room, bool repeats);
    virtual void draw(Surface& surface, Rect room, Ambience ambience) const = 0;

protected:
    /// From 0 to 1 as the move draws near; empty once it has been made.
    [[nodiscard]] std::optional<float> windUp() const;

private:
    virtual void rewind() = 0;
    virtual void play(Rect room) = 0;
    virtual void animate(Tick tick, Rect room) = 0;

    float age_ = 0;
};

} // namespace gemline::ui
