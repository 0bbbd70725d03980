#pragma once

#include "paint/Sources.hpp"

#include <emscripten/val.h>

#include <map>
#include <utility>

namespace gemline::web {

/// Glyphs as page/glyphs.js rasterises them, with the browser's fonts behind the game's own.
class PageGlyphs final : public paint::GlyphSource {
public:
    explicit PageGlyphs(emscripten::val glyphs) : glyphs_(std::move(glyphs)) {}

    /// Only between frames can the page's atlas be emptied.
    void beginFrame();

    [[nodiscard]] bool shapesText() const override { return true; }
    float advanceOf(const paint::Glyph& glyph) override;
    paint::GlyphImage imageOf(const paint::Glyph& glyph, float outline) override;
    void forget() override;

private:
    struct Known {
        float advance = 0;
        std::map<float, paint::GlyphImage> images; ///< By their outlines.
    };

    Known& known(const paint::Glyph& glyph);

    emscripten::val glyphs_;
    std::map<paint::Glyph, Known> known_;
};

} // namespace gemline::web
