#pragma once

#include "core/save/Settings.hpp"

#include <optional>
#include <span>

// Where the window lies on the desktop. All is in pixels, and leaves out the window's frame.
namespace gemline::ui {

struct PixelBox {
    WindowCorner corner;
    WindowSize size;

    bool operator==(const PixelBox&) const = default;
};

struct Placement {
    PixelBox box;
    bool isMaximised = false;

    bool operator==(const Placement&) const = default;
};

/// The part of each screen that a window's inside can take, the main screen's first. Never empty.
using WorkAreas = std::span<const PixelBox>;

/// It has no size if they do not meet.
PixelBox overlapOf(PixelBox one, PixelBox other);

/// The size of a first window: as large to the eye on a dense screen, and leaving a margin.
WindowSize firstSizeIn(PixelBox room);

/// The room that holds most of the box, or the main one if none holds any.
PixelBox workAreaFor(PixelBox box, WorkAreas rooms);

/// No larger than the room, unless that is smaller than the smallest window.
WindowSize shrunkTo(WindowSize size, PixelBox room);

/// As near to `corner` as the room allows, or in its middle. What is too large for the room
/// overhangs to the right and below, where it leaves the title bar in reach.
PixelBox placedIn(PixelBox room, WindowSize size, std::optional<WindowCorner> corner);

/// Tells where the player has left the window from the places that it only passed through. While
/// it is being maximised, for one, a window may have the new size before it has the new state.
class PlacementWatch {
public:
    /// The program itself has put the window there.
    void expect(Placement placement);

    /// `now` is empty while the window is minimised.
    /// @returns a new placement, once it has lasted.
    std::optional<Placement> advance(float seconds, std::optional<Placement> now);

    /// The same without the wait, for a window that is about to close.
    std::optional<Placement> takeLatest();

private:
    Placement known_;
    Placement latest_;
    float age_ = 0;
};

} // namespace gemline::ui
