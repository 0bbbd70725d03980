#pragma once

#include "paint/Sources.hpp"

#include <SFML/Graphics.hpp>

#include <map>

namespace gemline::desktop {

/// The glyphs of the game's own fonts, as SFML rasterises them.
class FontGlyphs final : public paint::GlyphSource {
public:
    [[nodiscard]] bool shapesText() const override { return false; }
    float advanceOf(const paint::Glyph& glyph) override;
    paint::GlyphImage imageOf(const paint::Glyph& glyph, float outline) override;
    /// A font keeps the glyphs of every size that it has drawn.
    void forget() override { fonts_.clear(); }

private:
    const sf::Font& fontNamed(std::string_view name);

    std::map<std::string_view, sf::Font> fonts_;
};

} // namespace gemline::desktop
