#include "web/PageGlyphs.hpp"

#include "web/PageTextures.hpp"

namespace gemline::web {

void PageGlyphs::beginFrame() {
    if (glyphs_.call<bool>("isCrowded")) forget();
}

float PageGlyphs::advanceOf(const paint::Glyph& glyph) {
    return known(glyph).advance;
}

paint::GlyphImage PageGlyphs::imageOf(const paint::Glyph& glyph, float outline) {
    const auto [entry, isNew] = known(glyph).images.try_emplace(outline);
    if (!isNew) return entry->second;
    const auto image = glyphs_.call<emscripten::val>("rasterise", glyph.characters,
                                                     std::string(glyph.font), glyph.size, outline);
    const auto rectAt = [&](const char* x, const char* y) {
        return ui::Rect{image[x].as<float>(), image[y].as<float>(), image["width"].as<float>(),
                        image["height"].as<float>()};
    };
    return entry->second = {handleOf(image["texture"]), rectAt("left", "top"), rectAt("x", "y")};
}

void PageGlyphs::forget() {
    known_.clear();
    glyphs_.call<void>("clear");
}

PageGlyphs::Known& PageGlyphs::known(const paint::Glyph& glyph) {
    const auto [entry, isNew] = known_.try_emplace(glyph);
    if (isNew)
        entry->second.advance =
            glyphs_.call<float>("advanceOf", glyph.characters, std::string(glyph.font), glyph.size);
    return entry->second;
}

} // namespace gemline::web
