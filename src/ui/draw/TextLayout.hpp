#pragma once

#include "ui/draw/Surface.hpp"

#include <string>
#include <vector>

namespace gemline::ui {

/// The largest style, up to this one, in which the text fits this width; or else the smallest.
TextStyle shrunkToFit(TextMeasurer& measurer, std::string_view text, float width, TextStyle style);

/// One line, aligned in `rect`. Text that is too wide is set smaller and then, if it must be,
/// shortened with an ellipsis.
void drawLabel(Surface& surface, std::string_view text, Rect rect, TextStyle style);

/// It breaks inside a word only if that is wider than a line.
std::vector<std::string> wrapped(TextMeasurer& measurer, std::string_view text, float width,
                                 TextStyle style);

constexpr float lineHeight(TextStyle style) {
    return style.size * (style.face == Face::Display ? 1.2F : 1.35F);
}

/// One below another, in the middle of the height of `rect`.
void drawLines(Surface& surface, const std::vector<std::string>& lines, Rect rect, TextStyle style);

} // namespace gemline::ui
