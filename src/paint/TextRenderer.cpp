#include "paint/TextRenderer.hpp"

#include "ui/draw/Fonts.hpp"
#include "ui/draw/Theme.hpp"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

namespace gemline::paint {
namespace {

struct PlacedGlyph {
    Glyph glyph;
    float x = 0;
};

struct TextLine {
    std::vector<PlacedGlyph> glyphs;
    float width = 0;
};

/// Text is rasterised at this size, since scaling would blur it.
unsigned pixelSizeOf(ui::TextStyle style) {
    return static_cast<unsigned>(std::max(std::round(style.size), 1.F));
}

ui::Paint inkOf(ui::TextStyle style) {
    if (style.face != ui::Face::Display) return {style.colour};
    return {style.colour.towards(ui::theme::pure, 0.6F),
            style.colour.towards(ui::theme::fire, 0.22F)};
}

/// How many at the start are of a script that the fonts lack. The spaces between them count, so
/// that words which run from right to left keep their order.
std::size_t foreignLengthOf(std::span<const ui::FontGlyph> text) {
    std::size_t length = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at].isMissing) length = at + 1;
        if (length == 0 || (!text[at].isMissing && text[at].character != ' ')) break;
    }
    return length;
}

TextLine layOutLine(GlyphSource& source, std::string_view utf8, ui::TextStyle style) {
    const std::vector<ui::FontGlyph> text = ui::glyphsOf(utf8, style.face);
    TextLine line;
    line.glyphs.reserve(text.size());
    for (std::span rest = text; !rest.empty();) {
        const std::size_t length =
            source.shapesText() ? std::max<std::size_t>(foreignLengthOf(rest), 1) : 1;
        Glyph glyph{{}, rest.front().font, pixelSizeOf(style)};
        for (const ui::FontGlyph& part : rest.first(length)) glyph.characters += part.character;
        rest = rest.subspan(length);
        if (glyph.characters == U" ") {
            line.width += std::round(ui::real(glyph.size) * ui::wordSpace);
            continue;
        }
        const float x = std::exchange(line.width, line.width + source.advanceOf(glyph));
        line.glyphs.push_back({std::move(glyph), x});
    }
    return line;
}

/// Only a headline is all in one font, whose own capitals it can then be centred by.
float capitalHeightOf(GlyphSource& source, const TextLine& line, ui::TextStyle style) {
    const std::string_view font = style.face == ui::Face::Display ? line.glyphs.front().glyph.font
                                                                  : ui::mainFontOf(style.face);
    return -source.imageOf({U"H", font, pixelSizeOf(style)}, 0).ink.y;
}

} // namespace

float widthOfText(GlyphSource& source, std::string_view utf8, ui::TextStyle style) {
    return layOutLine(source, utf8, style).width;
}

void addText(Frame& frame, GlyphSource& source, std::string_view utf8, ui::Point anchor,
             ui::TextStyle style) {
    const TextLine line = layOutLine(source, utf8, style);
    if (line.glyphs.empty()) return;
    const float capital = capitalHeightOf(source, line, style) * style.zoom;
    const ui::Point start{std::round(anchor.x - line.width * style.zoom * shareBefore(style.align)),
                          std::round(anchor.y + capital / 2)};
    const auto addPass = [&](float outline, float drop, ui::Paint paint) {
        for (const auto& [glyph, x] : line.glyphs) {
            const GlyphImage image = source.imageOf(glyph, outline);
            const ui::Rect ink = image.ink.inset(-1).moved({std::round(x), drop});
            const ui::Rect place{start.x + ink.x * style.zoom, start.y + ink.y * style.zoom,
                                 ink.width * style.zoom, ink.height * style.zoom};
            frame.meshFor(image.texture, Blend::Straight)
                .addGlyph(place, image.texels.inset(-1), paint, {0, start.y - capital, 0, capital});
        }
    };
    if (style.isOutlined) {
        const float outline = std::max(std::round(style.size / 13), 1.F);
        addPass(outline, std::floor(outline / 2),
                {ui::theme::shadow.faded(0.9F * style.colour.alpha * style.colour.alpha)});
    }
    addPass(0, 0, inkOf(style));
}

} // namespace gemline::paint
