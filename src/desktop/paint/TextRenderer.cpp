#include "desktop/paint/TextRenderer.hpp"

#include "desktop/Sfml.hpp"
#include "ui/draw/Fonts.hpp"
#include "ui/draw/Theme.hpp"

namespace gemline::desktop {
namespace {

/// Text is rasterised at this size, since scaling would blur it.
unsigned pixelSizeOf(ui::TextStyle style) {
    return static_cast<unsigned>(std::max(std::round(style.size), 1.F));
}

ui::Paint inkOf(ui::TextStyle style) {
    if (style.face != ui::Face::Display) return {style.colour};
    return {style.colour.towards(ui::theme::pure, 0.6F),
            style.colour.towards(ui::theme::fire, 0.22F)};
}

} // namespace

float TextRenderer::widthOf(std::string_view utf8, ui::TextStyle style) {
    return layOut(utf8, style).width;
}

void TextRenderer::add(Frame& frame, std::string_view utf8, ui::Point anchor, ui::TextStyle style) {
    const unsigned size = pixelSizeOf(style);
    const Line line = layOut(utf8, style);
    if (line.glyphs.empty()) return;
    // Only a headline is all in one font, whose own capitals it can then be centred by.
    const sf::Font& main = style.face == ui::Face::Display ? *line.glyphs.front().font
                                                           : fontNamed(ui::mainFontOf(style.face));
    const float capital = sfml::rectOf(main.getGlyph('H', size, false).bounds).height * style.zoom;
    const ui::Point start{std::round(anchor.x - line.width * style.zoom * shareBefore(style.align)),
                          std::round(anchor.y + capital / 2)};
    const auto addPass = [&](float outline, float drop, ui::Paint paint) {
        for (const auto [character, font, x] : line.glyphs) {
            const sf::Glyph& glyph = font->getGlyph(character, size, false, outline);
            const ui::Rect ink = sfml::inkOf(glyph, outline).inset(-1).moved({x, drop});
            const ui::Rect place{start.x + ink.x * style.zoom, start.y + ink.y * style.zoom,
                                 ink.width * style.zoom, ink.height * style.zoom};
            frame.meshFor(&font->getTexture(size), Blend::Straight)
                .addGlyph(place, sfml::rectOf(sf::FloatRect(glyph.textureRect)).inset(-1), paint,
                          {0, start.y - capital, 0, capital});
        }
    };
    if (style.isOutlined) {
        const float outline = std::max(std::round(style.size / 13), 1.F);
        addPass(outline, std::floor(outline / 2),
                {ui::theme::shadow.faded(0.9F * style.colour.alpha * style.colour.alpha)});
    }
    addPass(0, 0, inkOf(style));
}

const sf::Font& TextRenderer::fontNamed(std::string_view name) {
    const auto [entry, isNew] = fonts_.try_emplace(name);
    if (isNew) sfml::loadFont(entry->second, assetNamed(name));
    return entry->second;
}

TextRenderer::Line TextRenderer::layOut(std::string_view utf8, ui::TextStyle style) {
    const unsigned size = pixelSizeOf(style);
    Line line;
    for (const auto [codePoint, fontName] : ui::glyphsOf(utf8, style.face)) {
        if (codePoint == ' ') {
            line.width += std::round(ui::real(size) * ui::wordSpace);
            continue;
        }
        const sf::Font& font = fontNamed(fontName);
        line.glyphs.push_back({codePoint, &font, line.width});
        line.width += font.getGlyph(codePoint, size, false).advance;
    }
    return line;
}

} // namespace gemline::desktop
