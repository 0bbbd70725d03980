#pragma once

#include "ui/controls/Control.hpp"

namespace gemline::ui {

/// A screen's one scrolling list. It follows the wheel, a drag of the list or of its bar, the page
/// keys and the focus.
class Scroller {
public:
    /// @returns where a list of this height lies now, beside the bar.
    Rect place(Rect viewport, float height);
    /// Marks a control as part of the list.
    [[nodiscard]] Control inList(Control control) const;

    /// @returns whether the input scrolled, and so is no click.
    bool handle(const Input& input);
    void reveal(Rect rect);
    void rewind() { offset_ = 0; }
    /// Until the next place() there is no list.
    void forget() { height_ = 0; }

    void draw(Surface& surface) const;

private:
    struct Grip {
        float y;
        float offset;
        float rate; ///< Of the offset to the pointer.
        bool isDragging;
    };

    bool handle(Pointer pointer);
    void scrollTo(float offset);
    [[nodiscard]] Rect track() const;

    Rect viewport_;
    float height_ = 0;
    float offset_ = 0;
    std::optional<Grip> grip_;
};

} // namespace gemline::ui
