#include "ui/layout/Measure.hpp"

#include "core/util/Text.hpp"
#include "ui/draw/LineBreaks.hpp"
#include "ui/draw/TextLayout.hpp"

namespace gemline::ui {

// NOLINTBEGIN(misc-no-recursion): boxes are a tree
namespace {

constexpr float slack = 0.05F;

TextSize smallerThan(TextSize size) {
    const int percent = static_cast<int>(size);
    if (percent > 100) return static_cast<TextSize>(std::max(percent - 25, 100));
    return percent == 100 ? TextSize::Small : TextSize::Smallest;
}

Extent largerOf(Extent one, Extent other) {
    return {std::max(one.least, other.least), std::max(one.natural, other.natural)};
}

Extent operator+(Extent one, Extent other) {
    return {one.least + other.least, one.natural + other.natural};
}

Extent exactly(float length) {
    return {length, length};
}

Extent bounded(Extent extent, const Sizing& sizing) {
    const auto bound = [&](float length) {
        return std::min(std::max(length, sizing.least), sizing.most);
    };
    return {bound(std::min(extent.least, extent.natural)), bound(extent.natural)};
}

std::vector<Box*> childrenInFlow(Box& box) {
    std::vector<Box*> children;
    for (Box& child : box.children) {
        if (child.takesRoom && !child.anchor) children.push_back(&child);
    }
    return children;
}

bool isText(const Box& box) {
    return box.control.look == Look::Text || box.control.look == Look::Label;
}

/// A list can do with the room of one control, in the way that it scrolls.
Extent scrolled(const Box& box, Axis axis, Extent extent) {
    if (box.control.look == Look::List && box.scrolling == axis)
        extent.least = std::min(extent.least, theme::controlSize);
    return extent;
}

} // namespace

TextStyle styleAt(TextSize size, TextStyle style) {
    const float gain = (real(size) - 100) / 100 * std::min(style.size, theme::body.size);
    return style.sized(std::max(std::round(style.size + gain), theme::smallestText));
}

Extent Measure::widthOf(Box& box, TextSize size) {
    if (box.width.asked) return bounded(*box.width.asked, box.width);
    Extent extent = contentWidthOf(box, size);
    if (box.textFit != TextFit::Nothing)
        extent.least = contentWidthOf(box, TextSize::Smallest).least;
    return bounded(extent, box.width);
}

Extent Measure::heightOf(Box& box, float width, TextSize size) {
    if (box.height.asked) return bounded(*box.height.asked, box.height);
    Extent extent = contentHeightOf(box, width, textSizeFor(box, width, std::nullopt, size));
    if (box.textFit == TextFit::WidthAndHeight)
        extent.least = contentHeightOf(box, width, TextSize::Smallest).least;
    return bounded(extent, box.height);
}

Extent Measure::contentWidthOf(Box& box, TextSize size) {
    if (const auto& known = known_[&box].widths; known.contains(size)) return known.at(size);
    const Extent inside = isText(box) ? widthOfText(box.control, size) : widthOfChildren(box, size);
    return known_[&box].widths[size] =
               scrolled(box, Axis::Across, inside) + exactly(2 * box.width.padding);
}

Extent Measure::contentHeightOf(Box& box, float width, TextSize size) {
    if (const auto& known = known_[&box].heights; known.contains({size, width}))
        return known.at({size, width});
    const float insideWidth = width - 2 * box.width.padding;
    const TextStyle style = styleAt(size, box.control.style);
    Extent inside = exactly(lineHeight(style));
    if (box.control.look == Look::Text)
        inside = exactly(inside.least *
                         real(wrapped(measurer_, box.control.text, insideWidth, style).size()));
    if (!isText(box) && box.control.look != Look::Field)
        inside = heightOfChildren(box, insideWidth, size);
    return known_[&box].heights[{size, width}] =
               scrolled(box, Axis::Down, inside) + exactly(2 * box.height.padding);
}

TextSize Measure::textSizeFor(Box& box, float width, std::optional<float> height, TextSize size) {
    const auto fits = [&] {
        if (contentWidthOf(box, size).least > width + slack) return false;
        return !height || box.textFit != TextFit::WidthAndHeight ||
               contentHeightOf(box, width, size).least <= *height + slack;
    };
    while (box.textFit != TextFit::Nothing && size != TextSize::Smallest && !fits())
        size = smallerThan(size);
    return size;
}

float Measure::widthWithin(Box& box, float room, TextSize size) {
    return std::min(room, box.width.place == Place::Fill && !box.anchor
                              ? box.width.most
                              : widthOf(box, size).natural);
}

std::vector<Measure::Line> Measure::linesOf(Box& box, float width, TextSize size) {
    std::vector<Line> lines;
    const std::vector<Box*> children = childrenInFlow(box);
    if (box.flow == Flow::Row) lines = {rowOf(children, box.gap, width, size)};
    if (box.flow == Flow::Wrap) lines = wrappedRows(box, width, size);
    if (box.flow == Flow::Grid) lines = gridRows(box, width, size);
    if (box.flow == Flow::Stack) lines.emplace_back();
    for (Box* child : children) {
        if (box.flow == Flow::Stack) lines.back().slots.push_back({child, 0, width});
        if (box.flow == Flow::Column)
            lines.push_back({{{child, 0, width}}, {{}, child->height.most, child->growth}});
    }
    for (Line& line : lines) {
        if (box.flow != Flow::Column) line.height.growth = 1;
        for (const Slot& slot : line.slots)
            line.height.extent =
                largerOf(line.height.extent,
                         heightOf(*slot.box, widthWithin(*slot.box, slot.width, size), size));
    }
    return lines;
}

Extent Measure::widthOfText(const Control& control, TextSize size) {
    const TextStyle style = styleAt(size, control.style);
    const float whole = measurer_.widthOf(control.text, style);
    if (control.look == Look::Label) {
        const float smallest =
            style.size > theme::figure.size ? theme::large.size : theme::body.size;
        return {control.style.size < theme::large.size
                    ? whole
                    : measurer_.widthOf(control.text, style.sized(smallest)),
                whole};
    }
    // No language has longer words, so what is longer is a path or a joke, and may break anywhere.
    const float longestWord = 15 * style.size;
    float widest = std::min(whole, 2 * style.size);
    for (const std::string_view piece : unbreakablePieces(control.text)) {
        if (const float width = measurer_.widthOf(trimmed(piece), style); width < longestWord)
            widest = std::max(widest, width);
    }
    return {widest, whole};
}

Extent Measure::widthOfChildren(Box& box, TextSize size) {
    const std::vector<Box*> children = childrenInFlow(box);
    if (children.empty()) return {};
    Extent widest;
    Extent sum = exactly(box.gap * real(children.size() - 1));
    for (Box* child : children) {
        widest = largerOf(widest, widthOf(*child, size));
        sum = sum + widthOf(*child, size);
    }
    if (box.flow == Flow::Row) return sum;
    if (box.flow == Flow::Wrap) return {widest.least, sum.natural};
    if (box.flow != Flow::Grid) return widest;
    const float columns = std::min(real(box.mostColumns), real(children.size()));
    return {widest.least, columns * (std::max(widest.natural, box.cellWidth) + box.gap) - box.gap};
}

Extent Measure::heightOfChildren(Box& box, float width, TextSize size) {
    const std::vector<Line> lines = linesOf(box, width, size);
    Extent sum = exactly(lines.empty() ? 0 : box.gap * real(lines.size() - 1));
    for (const Line& line : lines) sum = sum + line.height.extent;
    return sum;
}

Measure::Line Measure::rowOf(std::span<Box* const> boxes, float gap, float width, TextSize size) {
    std::vector<Claim> claims;
    for (Box* box : boxes) claims.push_back({widthOf(*box, size), box->width.most, box->growth});
    const std::vector<float> widths = shareWidth(claims, width - gap * (real(boxes.size()) - 1));
    Line line;
    float x = 0;
    for (std::size_t index = 0; index < boxes.size(); x += widths[index++] + gap)
        line.slots.push_back({boxes[index], x, widths[index]});
    return line;
}

std::vector<Measure::Line> Measure::wrappedRows(Box& box, float width, TextSize size) {
    std::vector<std::vector<Box*>> rows;
    float used = 0;
    for (Box* child : childrenInFlow(box)) {
        const float wanted = widthOf(*child, size).natural;
        used += box.gap + wanted;
        if (rows.empty() || used > width + slack) {
            rows.emplace_back();
            used = wanted;
        }
        rows.back().push_back(child);
    }
    std::vector<Line> lines(rows.size());
    std::ranges::transform(rows, lines.begin(),
                           [&](const auto& boxes) { return rowOf(boxes, box.gap, width, size); });
    return lines;
}

std::vector<Measure::Line> Measure::gridRows(Box& box, float width, TextSize size) {
    const std::size_t columns = columnsOf(box, width, size);
    std::vector<Line> lines;
    for (Box* child : childrenInFlow(box)) {
        if (lines.empty() || lines.back().slots.size() == columns) lines.emplace_back();
        lines.back().slots.push_back({child, 0, 0});
    }
    for (Line& line : lines) {
        const float step = (width + box.gap) / real(box.isEven ? line.slots.size() : columns);
        for (std::size_t index = 0; index < line.slots.size(); ++index)
            line.slots[index] = {line.slots[index].box, step * real(index), step - box.gap};
    }
    return lines;
}

std::size_t Measure::columnsOf(Box& box, float width, TextSize size) {
    const float cell = std::max({box.cellWidth, widthOfChildren(box, size).least, 1.F});
    const float room =
        std::clamp((width + box.gap + slack) / (cell + box.gap), 1.F, real(box.mostColumns));
    const auto columns = static_cast<std::size_t>(room);
    const std::size_t cells = childrenInFlow(box).size();
    if (!box.isEven || cells == 0) return columns;
    const std::size_t rows = (cells + columns - 1) / columns;
    return (cells + rows - 1) / rows;
}
// NOLINTEND(misc-no-recursion)

} // namespace gemline::ui
