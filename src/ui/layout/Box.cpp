#include "ui/layout/Box.hpp"

namespace gemline::ui {

Box Box::painted(std::function<void(Surface&, Rect)> paint) && {
    control.paint = [paint = std::move(paint)](Surface& surface, Rect rect,
                                               ControlState /*state*/) { paint(surface, rect); };
    return std::move(*this);
}

Box grid(float gap, float cellWidth, Boxes cells, int mostColumns) {
    return {.flow = Flow::Grid,
            .children = std::move(cells),
            .gap = gap,
            .mostColumns = mostColumns,
            .cellWidth = cellWidth};
}

Box evenly(float gap, Boxes parts, float cellWidth) {
    Box box = grid(gap, cellWidth, std::move(parts));
    box.isEven = true;
    return box;
}

Box list(std::string id, Box content, Axis axis) {
    return {.control = {.look = Look::List, .id = std::move(id)},
            .children = boxesOf(std::move(content)),
            .scrolling = axis};
}

Box text(std::string words, TextStyle style) {
    const bool isWanted = !words.empty();
    return Box{{.look = Look::Text, .text = std::move(words), .style = style}}.onlyIf(isWanted);
}

Box label(std::string words, TextStyle style) {
    const bool isWanted = !words.empty();
    return Box{{.look = Look::Label, .text = std::move(words), .style = style}}.onlyIf(isWanted);
}

Box drawing(std::function<void(Surface&, Rect)> paint) {
    return Box{}.painted(std::move(paint));
}

Box shortcut(KeyPress key, std::function<void()> press, bool enabled) {
    return {.control = {.press = std::move(press), .shortcut = key, .enabled = enabled},
            .takesRoom = false};
}

} // namespace gemline::ui
