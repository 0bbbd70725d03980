#pragma once

#include "ui/draw/Surface.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace gemline::ui {

/// The style in which drawLabel would set this text in this width.
TextStyle shrunkToFit(Surface& surface, std::string_view text, float width, TextStyle style);

/// One line, aligned in `rect`. Text that is too wide is set smaller and then, if it must be,
/// shortened with an ellipsis.
void drawLabel(Surface& surface, std::string_view text, Rect rect, TextStyle style);

/// Breaks at spaces, and inside a word only if it is wider than a line.
std::vector<std::string> wrapped(Surface& surface, std::string_view text, float width,
                                 TextStyle style);

constexpr float lineHeight(TextStyle style) {
    return style.size * 1.4F;
}

float paragraphHeight(Surface& surface, std::string_view text, float width, TextStyle style);

/// Wrapped, from the top of `rect`. @returns the height that it took.
float drawParagraph(Surface& surface, std::string_view text, Rect rect, TextStyle style);

/// Likewise, but in the middle of its height.
void drawCentredParagraph(Surface& surface, std::string_view text, Rect rect, TextStyle style);

/// "12,345".
std::string grouped(std::int64_t number);

/// "+20", or "−20" with a true minus sign.
std::string withSign(std::int64_t number);

} // namespace gemline::ui
