#include "desktop/paint/FontGlyphs.hpp"

#include "desktop/Sfml.hpp"

namespace gemline::desktop {

float FontGlyphs::advanceOf(const paint::Glyph& glyph) {
    return fontNamed(glyph.font).getGlyph(glyph.characters.front(), glyph.size, false).advance;
}

paint::GlyphImage FontGlyphs::imageOf(const paint::Glyph& glyph, float outline) {
    const sf::Font& font = fontNamed(glyph.font);
    const sf::Glyph& image = font.getGlyph(glyph.characters.front(), glyph.size, false, outline);
    return {&font.getTexture(glyph.size), sfml::inkOf(image, outline),
            sfml::rectOf(sf::FloatRect(image.textureRect))};
}

const sf::Font& FontGlyphs::fontNamed(std::string_view name) {
    const auto [entry, isNew] = fonts_.try_emplace(name);
    if (isNew) sfml::loadFont(entry->second, assetNamed(name));
    return entry->second;
}

} // namespace gemline::desktop
