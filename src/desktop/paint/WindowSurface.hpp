#pragma once

#include "desktop/paint/Frame.hpp"
#include "desktop/paint/TextRenderer.hpp"
#include "desktop/paint/Textures.hpp"

namespace gemline::desktop {

/// The screens' Surface, on an SFML window.
class WindowSurface final : public ui::Surface {
public:
    explicit WindowSurface(sf::RenderTarget& target) : target_(target) {}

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

    /// For low effects; see Textures::sprite.
    void useLowEffects(bool lowEffects) { lowEffects_ = lowEffects; }

    /// Nothing reaches the window before this. The frame is dropped at once, because it points to
    /// textures that may be freed next.
    void finish();

private:
    [[nodiscard]] ui::Point inPixels(ui::Point point) const;
    [[nodiscard]] ui::Rect inPixels(ui::Rect rect) const;
    [[nodiscard]] ui::Tint transformed(ui::Tint tint) const;

    sf::RenderTarget& target_;
    float scale_ = 0;
    bool lowEffects_ = false;
    Textures textures_;
    TextRenderer textRenderer_;
    Frame frame_;
};

} // namespace gemline::desktop
