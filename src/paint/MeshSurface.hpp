#pragma once

#include "paint/Frame.hpp"
#include "paint/Sources.hpp"

namespace gemline::paint {

/// The screens' Surface, which makes a Frame of all that they draw. Both back ends show that, and
/// so look alike.
class MeshSurface final : public ui::Surface {
public:
    MeshSurface(TextureSource& textures, GlyphSource& glyphs)
        : textures_(textures), glyphs_(glyphs) {}

    /// Of the frames that are begun from now on.
    void setSize(ui::Point pixels) { whole_ = {0, 0, pixels.x, pixels.y}; }
    [[nodiscard]] const Frame& frame() const { return frame_; }

    void setScale(float scale) override;
    void begin(float scale, ui::Colour background) override;
    bool backdrop(std::string_view name, float opacity, ui::Rect hidden) override;
    void picture(const ui::Picture& picture, ui::Rect rect, ui::Tint tint) override;
    void fill(ui::Rect rect, float radius, ui::Paint paint) override;
    void outline(ui::Rect rect, float radius, float thickness, ui::Colour colour) override;
    void line(ui::Point from, ui::Point to, float thickness, ui::Colour colour) override;
    void sprite(ui::Sprite sprite, ui::Rect rect, ui::Tint tint) override;
    void light(ui::Light light, ui::Rect rect, ui::Tint tint) override;
    void text(std::string_view text, ui::Point anchor, ui::TextStyle style) override;
    float widthOf(std::string_view text, ui::TextStyle style) override;
    void clip(std::optional<ui::Rect> rect) override;

private:
    [[nodiscard]] ui::Point inPixels(ui::Point point) const;
    [[nodiscard]] ui::Rect inPixels(ui::Rect rect) const;
    [[nodiscard]] ui::Tint transformed(ui::Tint tint) const;

    TextureSource& textures_;
    GlyphSource& glyphs_;
    ui::Rect whole_;
    float scale_ = 0;
    Frame frame_;
};

} // namespace gemline::paint
