#include "ui/layout/Layout.hpp"

#include "ui/draw/TextLayout.hpp"
#include "ui/layout/Measure.hpp"

namespace gemline::ui {

// NOLINTBEGIN(misc-no-recursion): boxes are a tree
namespace {

constexpr float roundingSlack = 0.5F;
constexpr float disabledOpacity = 0.45F;

float startWithin(float start, float room, float length, Place place) {
    if (place == Place::Start) return start;
    return start + (room - length) * (place == Place::End ? 1 : 0.5F);
}

/// What a box hands down to all within it.
struct Inherited {
    TextSize textSize;
    float opacity = 1;
};

/// The second pass of layout. It moves each box's control into a flat list.
class Arranger {
public:
    Arranger(TextMeasurer& measurer, Lists& lists)
        : measurer_(measurer), measure_(measurer), lists_(lists) {}

    Controls takeControls() { return std::move(controls_); }

    void placeWithin(Box& box, Rect room, Inherited inherited) {
        const float width = measure_.widthWithin(box, room.width, inherited.textSize);
        const bool fills = box.height.place == Place::Fill && !box.anchor;
        const float height = std::min(
            room.height,
            fills ? box.height.most : measure_.heightOf(box, width, inherited.textSize).natural);
        if (box.anchor)
            return place(box, Rect::around(room.at(box.anchor->x, box.anchor->y), width, height),
                         inherited);
        place(box,
              {startWithin(room.x, room.width, width, box.width.place),
               startWithin(room.y, room.height, height, box.height.place), width, height},
              inherited);
    }

private:
    void place(Box& box, Rect rect, Inherited inherited) {
        const TextSize size =
            measure_.textSizeFor(box, rect.width, rect.height, inherited.textSize);
        inherited = {size, inherited.opacity * box.control.opacity *
                               (box.control.enabled ? 1 : disabledOpacity)};
        const Rect inside = rect.inset(box.width.padding, box.height.padding);
        const std::size_t index = controls_.size();
        add(box, box.control.look == Look::Text || box.control.look == Look::Label ? inside : rect,
            inherited)
            .overflows = overflows(box, rect, size);
        box.control.look == Look::List ? placeList(box, inside, inherited)
                                       : placeChildren(box, inside, inherited);
        controls_[index].descendants = controls_.size() - index - 1;
    }

    /// A label that asks for its own width is a name, which may be cut short.
    bool overflows(Box& box, Rect rect, TextSize size) {
        const bool mayBeCut = box.control.look == Look::Label && box.width.asked;
        return (!mayBeCut &&
                measure_.contentWidthOf(box, size).least > rect.width + roundingSlack) ||
               measure_.contentHeightOf(box, rect.width, size).least > rect.height + roundingSlack;
    }

    Control& add(const Box& box, Rect rect, Inherited inherited) {
        Control& control = controls_.emplace_back(box.control);
        control.rect = rect;
        control.opacity = inherited.opacity;
        control.style = styleAt(inherited.textSize, control.style);
        if (control.look == Look::Text)
            control.lines = wrapped(measurer_, control.text, rect.width, control.style);
        return control;
    }

    void placeChildren(Box& box, Rect inside, Inherited inherited) {
        // Shortcuts come first, so that one can stand in for a button's key.
        for (const Box& child : box.children) {
            if (!child.takesRoom && child.control.shortcut) controls_.push_back(child.control);
        }
        const std::vector<Measure::Line> lines =
            measure_.linesOf(box, inside.width, inherited.textSize);
        std::vector<Claim> claims(lines.size());
        std::ranges::transform(lines, claims.begin(), &Measure::Line::height);
        const std::vector<float> heights =
            shareHeight(claims, inside.height - box.gap * (real(lines.size()) - 1));
        float y = inside.y;
        for (std::size_t index = 0; index < lines.size(); y += heights[index++] + box.gap) {
            for (const Measure::Slot& slot : lines[index].slots)
                placeWithin(*slot.box, {inside.x + slot.x, y, slot.width, heights[index]},
                            inherited);
        }
        for (Box& child : box.children) {
            if (child.anchor) placeWithin(child, inside, inherited);
        }
    }

    /// What can be squeezed into a list's room is, and what cannot has all that it would like.
    void placeList(Box& box, Rect viewport, Inherited inherited) {
        Box& content = box.children.front();
        const bool isDown = box.scrolling == Axis::Down;
        const Extent wanted =
            isDown ? measure_.heightOf(
                         content, measure_.widthWithin(content, viewport.width, inherited.textSize),
                         inherited.textSize)
                   : measure_.widthOf(content, inherited.textSize);
        Rect room = viewport;
        float& length = isDown ? room.height : room.width;
        if (wanted.least > length + roundingSlack) length = wanted.natural;

        const std::size_t first = controls_.size();
        placeWithin(content, room, inherited);
        const auto [scroller, isNew] = lists_.show(box.control.id, box.subject);
        scroller.place(viewport, box.scrolling, length);
        scroll(std::span(controls_).subspan(first), scroller, isNew,
               {box.control.id, isDown && !box.isFlush ? viewport.inset(-theme::tight) : viewport});
    }

    static void scroll(std::span<Control> contents, Scroller& scroller, bool isNew,
                       const Viewport& viewport) {
        const auto shown = std::ranges::find_if(contents, &Control::wantsView);
        if (isNew && shown != contents.end()) scroller.centreOn(shown->rect);
        for (Control& control : contents) {
            control.rect = control.rect.moved(scroller.shift());
            control.viewport = viewport;
        }
    }

    TextMeasurer& measurer_;
    Measure measure_;
    Lists& lists_;
    Controls controls_;
};

} // namespace

Controls layOut(Box root, Rect area, TextMeasurer& measurer, int textSize, Lists& lists) {
    root.textFit = TextFit::WidthAndHeight;
    lists.hideAll();
    Arranger arranger(measurer, lists);
    arranger.placeWithin(root, area, {static_cast<TextSize>(textSize)});
    return arranger.takeControls();
}
// NOLINTEND(misc-no-recursion)

} // namespace gemline::ui
