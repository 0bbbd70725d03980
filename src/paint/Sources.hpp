#pragma once

#include "ui/draw/Surface.hpp"

#include <optional>
#include <string>
#include <string_view>

// What a back end supplies to be drawn with. All lengths are pixels or texels.
namespace gemline::paint {

/// Only the back end that gave it out knows what it points to. Null is no texture.
using TextureHandle = const void*;

struct Texture {
    TextureHandle handle = nullptr;
    ui::Rect whole;
    ui::Rect inked = whole; ///< All outside this is clear.
};

/// Premultiplied pictures of assets/. Each is empty until it has been loaded.
class TextureSource {
public:
    TextureSource() = default;
    virtual ~TextureSource() = default;
    TextureSource(const TextureSource&) = delete;
    TextureSource(TextureSource&&) = delete;
    TextureSource& operator=(const TextureSource&) = delete;
    TextureSource& operator=(TextureSource&&) = delete;

    // For drawing about so many pixels wide.
    virtual std::optional<Texture> sprite(ui::Sprite sprite, float pixels) = 0;
    virtual std::optional<Texture> picture(const std::string& name, float pixels) = 0;
    /// A painting that is to cover a window of this size.
    virtual std::optional<Texture> backdrop(const std::string& name, ui::Point window) = 0;
};

/// What is rasterised as one: a character or, if the source shapes text, a stretch of those that
/// the game's fonts lack.
struct Glyph {
    std::u32string characters;
    std::string_view font; ///< Its path in assets/.
    unsigned size = 0;

    auto operator<=>(const Glyph&) const = default;
};

struct GlyphImage {
    TextureHandle texture = nullptr;
    ui::Rect ink;    ///< From its place on the baseline.
    ui::Rect texels; ///< With a clear texel all round.
};

class GlyphSource {
public:
    GlyphSource() = default;
    virtual ~GlyphSource() = default;
    GlyphSource(const GlyphSource&) = delete;
    GlyphSource(GlyphSource&&) = delete;
    GlyphSource& operator=(const GlyphSource&) = delete;
    GlyphSource& operator=(GlyphSource&&) = delete;

    /// Whether it has fonts of its own for other scripts, and joins and orders their letters.
    [[nodiscard]] virtual bool shapesText() const = 0;
    virtual float advanceOf(const Glyph& glyph) = 0;
    /// In white, and thickened all round by `outline`.
    virtual GlyphImage imageOf(const Glyph& glyph, float outline) = 0;
    /// Those given out so far will not be wanted again.
    virtual void forget() = 0;
};

} // namespace gemline::paint
