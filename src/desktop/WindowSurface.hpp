#pragma once

#include "desktop/Frame.hpp"
#include "desktop/Sprites.hpp"

#include <array>
#include <memory>
#include <utility>

namespace gemline::desktop {

/// The screens' Surface, on an SFML window.
class WindowSurface final : public ui::Surface {
public:
    explicit WindowSurface(sf::RenderTarget& target) : target_(target) {}

    void begin(float scale, ui::Colour background) override;
    void fill(ui::Rect rect, float radius, ui::Paint paint) override;
    void outline(ui::Rect rect, float radius, float thickness, ui::Colour colour) override;
    void line(ui::Point from, ui::Point to, float thickness, ui::Colour colour) override;
    void sprite(ui::Sprite sprite, ui::Rect rect, ui::Tint tint) override;
    void light(ui::Light light, ui::Rect rect, ui::Tint tint) override;
    void text(std::string_view text, ui::Point anchor, ui::TextStyle style) override;
    float widthOf(std::string_view text, ui::TextStyle style) override;
    void clip(std::optional<ui::Rect> rect) override;

    /// Nothing reaches the window before this. The frame is dropped at once, because its texts
    /// point into fonts that the next begin() may replace.
    void finish() { std::exchange(frame_, Frame()).drawOn(target_); }

private:
    /// In pixels, from the start of the line.
    struct Line {
        std::vector<sf::Text> words;
        float width = 0;
    };

    Line layOut(std::string_view text, ui::TextStyle style);
    [[nodiscard]] float pixelSizeOf(ui::TextStyle style) const;
    [[nodiscard]] ui::Rect inPixels(ui::Rect rect) const;

    sf::RenderTarget& target_;
    float scale_ = 0;
    Sprites sprites_;
    std::unique_ptr<std::array<sf::Font, 2>> fonts_; ///< Regular, then bold.
    Frame frame_;
};

} // namespace gemline::desktop
