#pragma once

#include "ui/layout/Sharing.hpp"

#include <map>
#include <unordered_map>

namespace gemline::ui {

/// A size of text, in percent of the theme's.
enum class TextSize : std::uint8_t { Smallest = 80, Small = 85 };

/// Headlines gain no more than body text does, being large already.
TextStyle styleAt(TextSize size, TextStyle style);

/// The first pass of layout: how much room boxes need. They must outlive it.
class Measure {
public:
    /// A child's part of a line.
    struct Slot {
        Box* box;
        float x;
        float width;
    };

    /// Children that stand side by side.
    struct Line {
        std::vector<Slot> slots;
        Claim height{};
    };

    explicit Measure(TextMeasurer& measurer) : measurer_(measurer) {}

    Extent widthOf(Box& box, TextSize size);
    Extent heightOf(Box& box, float width, TextSize size);
    /// Whatever size it asks for itself, and at this size of text only.
    Extent contentWidthOf(Box& box, TextSize size);
    Extent contentHeightOf(Box& box, float width, TextSize size);

    /// The largest, up to `size`, that a box of this width may have by its TextFit.
    TextSize textSizeFor(Box& box, float width, std::optional<float> height, TextSize size);
    /// Of a box whose inside is so wide.
    std::vector<Line> linesOf(Box& box, float width, TextSize size);
    /// How much of this room a box takes, by its Place.
    float widthWithin(Box& box, float room, TextSize size);

private:
    struct Known {
        std::map<TextSize, Extent> widths;
        std::map<std::pair<TextSize, float>, Extent> heights;
    };

    Extent widthOfText(const Control& control, TextSize size);
    Extent widthOfChildren(Box& box, TextSize size);
    Extent heightOfChildren(Box& box, float width, TextSize size);
    Line rowOf(std::span<Box* const> boxes, float gap, float width, TextSize size);
    std::vector<Line> wrappedRows(Box& box, float width, TextSize size);
    std::vector<Line> gridRows(Box& box, float width, TextSize size);
    std::size_t columnsOf(Box& box, float width, TextSize size);

    TextMeasurer& measurer_;
    std::unordered_map<const Box*, Known> known_;
};

} // namespace gemline::ui
