#pragma once

#include "ui/draw/Surface.hpp"

#include <vector>

// Which font sets which character. scripts/render-fonts makes those for the other scripts.

namespace gemline::ui {

struct FontGlyph {
    char32_t character;
    std::string_view font; ///< Its path in assets/.
    bool isMissing;        ///< No font has it.
};

/// A headline is all in one font, if any has all of it. Other text takes each character from the
/// first font that has it.
std::vector<FontGlyph> glyphsOf(std::string_view utf8, Face face);

/// The one whose capitals a line is centred by.
std::string_view mainFontOf(Face face);

} // namespace gemline::ui
