#pragma once

#include "paint/Frame.hpp"

namespace gemline::paint {

// Text is set glyph by glyph, which gives headlines their gradient and lets a whole frame's text
// share draw calls. All lengths are pixels.

float widthOfText(GlyphSource& source, std::string_view utf8, ui::TextStyle style);
void addText(Frame& frame, GlyphSource& source, std::string_view utf8, ui::Point anchor,
             ui::TextStyle style);

} // namespace gemline::paint
