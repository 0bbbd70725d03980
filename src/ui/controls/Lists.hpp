#pragma once

#include "ui/controls/Control.hpp"
#include "ui/controls/Scroller.hpp"

#include <map>

namespace gemline::ui {

/// A screen's scrolling lists, by their ids. Each keeps its place while it is out of sight.
class Lists {
public:
    /// Before a layout, which then shows those that it has.
    void hideAll() { shown_.clear(); }
    /// A list that is new, or has a new subject, starts afresh. @returns it, and whether it did.
    std::pair<Scroller&, bool> show(const std::string& id, const std::string& subject);

    /// @returns whether a drag has the pointer.
    bool drag(Pointer pointer);
    /// The pointer belongs to something else now.
    void release();
    /// By the wheel, or by a key that no control wanted. @returns whether it was a list's input.
    bool scroll(const Input& input);
    void reveal(const Control& control);

    /// @returns whether any moved.
    bool advance(float seconds);
    void drawBars(Surface& surface) const;

private:
    /// The one under the pointer, or else the first; null if none can scroll.
    [[nodiscard]] Scroller* wanted() const;

    std::map<std::string, Scroller> scrollers_;
    std::map<std::string, std::string> subjects_;
    std::vector<Scroller*> shown_;
    Point pointer_;
};

} // namespace gemline::ui
