#pragma once

#include "ui/draw/Worlds.hpp"
#include "ui/motion/Easing.hpp"

namespace gemline::ui {

/// The world behind every screen: its painting, its lamps and its life.
class Scenery {
public:
    /// The painting fades in over the last, once it has been loaded.
    void show(const World& world);
    [[nodiscard]] const World& world() const { return *world_; }

    /// @returns whether the picture changed, other than by ambient motion.
    bool advance(Tick tick);
    /// `hidden` is a part that something opaque will cover.
    void draw(Surface& surface, Rect area, Rect hidden, Ambience ambience);
    [[nodiscard]] bool isLoaded() const { return isLoaded_; }

private:
    const World* world_ = &worldNamed("title");
    const World* leaving_ = nullptr;
    bool isLoaded_ = false;
    float waited_ = 0;  ///< For the painting, in seconds.
    float arrival_ = 0; ///< From 0 to 1.
    bool showsLife_ = true;
};

} // namespace gemline::ui
