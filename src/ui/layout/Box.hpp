#pragma once

#include "ui/controls/Control.hpp"

#include <algorithm>
#include <iterator>
#include <limits>
#include <utility>

// The vocabulary of layout. A screen is a tree of boxes, whose sizes come from what they hold.

namespace gemline::ui {

/// What something can make do with, and what it would like.
struct Extent {
    float least = 0;
    float natural = 0;
};

/// How a box sets out its children.
enum class Flow : std::uint8_t {
    Stack, ///< On top of each other.
    Row,
    Column,
    Wrap, ///< In rows, with as many to a row as fit.
    Grid, ///< In equal columns.
};

/// Where a box lies in the room that it is given.
enum class Place : std::uint8_t { Fill, Start, Centre, End };

/// What a box's text may be set smaller for, a step at a time.
enum class TextFit : std::uint8_t { Nothing, Width, WidthAndHeight };

/// A box's wishes along one axis.
struct Sizing {
    std::optional<Extent> asked{}; ///< In place of that of its contents.
    float least = 0;
    float most = std::numeric_limits<float>::max();
    float padding = 0; ///< On each side.
    Place place = Place::Fill;
};

struct Box { // NOLINT(misc-no-recursion): it is a tree
    Control control{};
    Flow flow = Flow::Stack;
    std::vector<Box> children{};
    float gap = 0;
    Sizing width{};
    Sizing height{};
    float growth = 0;
    int mostColumns = 1; ///< Of a grid, which has fewer if its cells would not fit.
    float cellWidth = 0; ///< The least that suits a grid's cells.
    bool isEven =
        false; ///< A grid that would rather have fewer columns than a last row that is short.
    Axis scrolling = Axis::Down; ///< Of a list.
    bool isFlush = false;  ///< A list that draws nothing past its edges, not even a ring of focus.
    std::string subject{}; ///< Of a list, which goes back to its start when this changes.
    std::optional<Point> anchor{}; ///< Its centre, in fractions of the stack that holds it.
    TextFit textFit = TextFit::Nothing;
    bool takesRoom = true;

    /// It takes this share of what its row or column has to spare.
    Box grown(float share = 1) && { return std::move(*this).with(growth, share); }

    Box padded(float across, float down) && {
        width.padding = across;
        return std::move(*this).with(height.padding, down);
    }
    Box padded(float all) && { return std::move(*this).padded(all, all); }

    Box wide(float least, float natural) && {
        return std::move(*this).with(width.asked, Extent{least, natural});
    }
    Box tall(float least, float natural) && {
        return std::move(*this).with(height.asked, Extent{least, natural});
    }
    Box fixedWidth(float exact) && {
        return std::move(*this).wide(exact, exact).widthAtMost(exact);
    }
    Box fixedHeight(float exact) && {
        return std::move(*this).tall(exact, exact).heightAtMost(exact);
    }
    Box sized(Point size) && { return std::move(*this).fixedWidth(size.x).fixedHeight(size.y); }
    Box widthAtMost(float most) && { return std::move(*this).with(width.most, most); }
    Box heightAtMost(float most) && { return std::move(*this).with(height.most, most); }
    Box atLeast(float leastWidth, float leastHeight) && {
        width.least = leastWidth;
        return std::move(*this).with(height.least, leastHeight);
    }

    Box across(Place place) && { return std::move(*this).with(width.place, place); }
    Box down(Place place) && { return std::move(*this).with(height.place, place); }
    Box centred() && { return std::move(*this).across(Place::Centre).down(Place::Centre); }
    Box anchored(Point fractions) && { return std::move(*this).with(anchor, fractions); }
    Box fitting(TextFit what = TextFit::WidthAndHeight) && {
        return std::move(*this).with(textFit, what);
    }

    Box named(std::string id) && { return std::move(*this).with(control.id, std::move(id)); }
    Box about(std::string what) && { return std::move(*this).with(subject, std::move(what)); }
    Box flush() && { return std::move(*this).with(isFlush, true); }
    Box faded(float opacity) && { return std::move(*this).with(control.opacity, opacity); }
    Box rounded(float radius) && { return std::move(*this).with(control.radius, radius); }
    Box focused(bool isFirst = true) && {
        return std::move(*this).with(control.wantsFocus, isFirst);
    }
    Box scrolledTo(bool isShown = true) && {
        return std::move(*this).with(control.wantsView, isShown);
    }
    Box repeating() && { return std::move(*this).with(control.repeats, true); }
    // For a screen reader.
    Box described(std::string words) && {
        return std::move(*this).with(control.description, std::move(words));
    }
    Box chosen(bool isOn) && { return std::move(*this).with(control.isOn, isOn); }
    Box live(bool isLive = true) && { return std::move(*this).with(control.isLive, isLive); }

    /// Behind its children.
    Box painted(std::function<void(Surface&, Rect)> paint) &&;

    /// Otherwise it is left out.
    Box onlyIf(bool isWanted) && { return isWanted ? std::move(*this) : Box{.takesRoom = false}; }

private:
    template <class Field, class Value>
    Box with(Field& field, Value value) && {
        field = std::move(value);
        return std::move(*this);
    }
};

using Boxes = std::vector<Box>;

inline Box nothing() {
    return {.takesRoom = false};
}

/// Each part is a Box, or Boxes.
template <class... Parts>
Boxes boxesOf(Parts... parts) {
    Boxes all;
    const auto add = [&all]<class Part>(Part& part) {
        if constexpr (std::is_same_v<Part, Box>) {
            all.push_back(std::move(part));
        } else {
            std::ranges::move(part, std::back_inserter(all));
        }
    };
    (add(parts), ...);
    return all;
}

template <class... Parts>
Box stack(Parts... parts) {
    return {.children = boxesOf(std::move(parts)...)};
}

template <class... Parts>
Box row(float gap, Parts... parts) {
    return {.flow = Flow::Row, .children = boxesOf(std::move(parts)...), .gap = gap};
}

template <class... Parts>
Box column(float gap, Parts... parts) {
    return {.flow = Flow::Column, .children = boxesOf(std::move(parts)...), .gap = gap};
}

template <class... Parts>
Box wrap(float gap, Parts... parts) {
    return {.flow = Flow::Wrap, .children = boxesOf(std::move(parts)...), .gap = gap};
}

/// A row if `isRow`, and otherwise a column.
template <class... Parts>
Box rowIf(bool isRow, float gap, Parts... parts) {
    return {.flow = isRow ? Flow::Row : Flow::Column,
            .children = boxesOf(std::move(parts)...),
            .gap = gap};
}

/// As many columns as there is room for, if each is at least so wide.
Box grid(float gap, float cellWidth, Boxes cells, int mostColumns = 99);

/// Equal parts side by side, or in rows of one length if they do not fit.
Box evenly(float gap, Boxes parts, float cellWidth = 0);

/// What does not fit scrolls. Each list of a screen needs its own id.
Box list(std::string id, Box content, Axis axis = Axis::Down);

/// It wraps. An empty one is left out.
Box text(std::string words, TextStyle style = theme::body);

/// One line.
Box label(std::string words, TextStyle style = theme::strong);

/// It has no size but what it is given.
Box drawing(std::function<void(Surface&, Rect)> paint);

inline Box spacer(float share = 1) {
    return Box{}.grown(share);
}

/// A key with no button.
Box shortcut(KeyPress key, std::function<void()> press, bool enabled = true);

} // namespace gemline::ui
