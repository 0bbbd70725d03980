#pragma once

#include "ui/controls/Input.hpp"
#include "ui/draw/Surface.hpp"

#include <optional>

namespace gemline::ui {

/// How far one list is scrolled. It follows a drag of the list or of its bar, and coasts on after
/// a flick.
class Scroller {
public:
    /// `length` is that of all that it holds.
    void place(Rect viewport, Axis axis, float length);
    [[nodiscard]] Rect viewport() const { return viewport_; }
    /// By how much its contents are moved.
    [[nodiscard]] Point shift() const { return unitOf(axis_) * -offset_; }
    [[nodiscard]] bool canScroll() const { return range() > 0.5F; }

    /// @returns whether the pointer scrolled it, and so makes no click.
    bool handle(Pointer pointer);
    void release() {
        grip_.reset();
        speed_ = 0;
    }
    /// @returns whether it moved.
    bool scrollBy(float distance);
    bool scrollPages(float pages) { return scrollBy(pages * extent()); }
    /// `rect` is where something lies now.
    void reveal(Rect rect);
    void centreOn(Rect rect);

    /// @returns whether it moved.
    bool advance(float seconds);
    void drawBar(Surface& surface) const;

private:
    struct Grip {
        Point start;
        float offset;
        float rate; ///< Of the offset to the pointer.
        bool isDragging;
    };

    bool grip(Pointer pointer);
    [[nodiscard]] float extent() const { return along(axis_, viewport_.size()); }
    [[nodiscard]] float range() const { return std::max(length_ - extent(), 0.F); }
    /// From the viewport's start.
    [[nodiscard]] float distanceTo(Point point) const {
        return along(axis_, point - viewport_.at(0, 0));
    }
    [[nodiscard]] Rect track() const;

    Rect viewport_;
    Axis axis_ = Axis::Down;
    float length_ = 0;
    float offset_ = 0;
    float lastOffset_ = 0;
    float speed_ = 0; ///< In units a second.
    std::optional<Grip> grip_;
};

} // namespace gemline::ui
