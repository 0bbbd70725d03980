#include "desktop/WindowSurface.hpp"

#include "core/Text.hpp"
#include "desktop/Sfml.hpp"

#include <utility>

namespace gemline::desktop {
namespace {

// As fractions of the font's size.
constexpr float capitalHeight = 0.72F;
constexpr float wordSpace = 0.3F;

/// Straight edges are sharpest on whole pixels.
ui::Rect snapped(ui::Rect rect) {
    const float x = std::round(rect.x);
    const float y = std::round(rect.y);
    return {x, y, std::max(std::round(rect.right()) - x, 1.F),
            std::max(std::round(rect.bottom()) - y, 1.F)};
}

} // namespace

void WindowSurface::begin(float scale, ui::Colour background) {
    // A font keeps the glyphs of every size it has drawn, so a new scale gets new fonts.
    if (std::exchange(scale_, scale) != scale) {
        fonts_ = std::make_unique<std::array<sf::Font, 2>>();
        sfml::loadFont(fonts_->front(), assetNamed("fonts/Sora-Regular.otf"));
        sfml::loadFont(fonts_->back(), assetNamed("fonts/Sora-SemiBold.otf"));
    }
    frame_ = Frame(background);
    clip(std::nullopt);
}

void WindowSurface::fill(ui::Rect rect, float radius, ui::Paint paint) {
    frame_.meshFor(nullptr).addFill(snapped(inPixels(rect)), radius * scale_, paint);
}

void WindowSurface::outline(ui::Rect rect, float radius, float thickness, ui::Colour colour) {
    frame_.meshFor(nullptr).addOutline(snapped(inPixels(rect)), radius * scale_,
                                       std::round(thickness * scale_), colour);
}

void WindowSurface::line(ui::Point from, ui::Point to, float thickness, ui::Colour colour) {
    frame_.meshFor(nullptr).addLine(from * scale_, to * scale_, std::max(thickness * scale_, 1.F),
                                    colour);
}

void WindowSurface::sprite(ui::Sprite sprite, ui::Rect rect, ui::Tint tint) {
    const auto& [texture, inked] = sprites_.pictureOf(sprite, rect.width * scale_);
    frame_.meshFor(&texture).addSprite(inPixels(rect), tint, ui::real(texture.getSize().x), inked);
}

void WindowSurface::light(ui::Light light, ui::Rect rect, ui::Tint tint) {
    frame_.meshFor(nullptr).addLight(light, inPixels(rect), tint);
}

void WindowSurface::text(std::string_view text, ui::Point anchor, ui::TextStyle style) {
    if (text.empty()) return;
    Line line = layOut(text, style);
    const float size = pixelSizeOf(style);
    const float shift = line.width * shareBefore(style.align);
    for (sf::Text& word : line.words) {
        // SFML puts the baseline one character size below the position.
        word.move({std::round(anchor.x * scale_ - shift),
                   std::round(anchor.y * scale_ + size * capitalHeight / 2) - size});
        word.setFillColor(toSfml(style.colour));
        frame_.add(std::move(word));
    }
}

float WindowSurface::widthOf(std::string_view text, ui::TextStyle style) {
    return layOut(text, style).width / scale_;
}

/// A view that shows a part of the window, in that same part, leaves all coordinates as they are.
void WindowSurface::clip(std::optional<ui::Rect> rect) {
    const sf::Vector2f whole(target_.getSize());
    const ui::Rect part = rect ? snapped(inPixels(*rect)) : ui::Rect{0, 0, whole.x, whole.y};
    sf::View view(sf::FloatRect({part.x, part.y}, {part.width, part.height}));
    view.setViewport(
        {{part.x / whole.x, part.y / whole.y}, {part.width / whole.x, part.height / whole.y}});
    frame_.add(view);
}

/// Word by word, because hinting and kerning leave almost nothing of a space in small text.
WindowSurface::Line WindowSurface::layOut(std::string_view text, ui::TextStyle style) {
    const float size = pixelSizeOf(style);
    Line line;
    for (const std::string_view word : split(text, " ")) {
        const float start = line.words.empty() ? 0 : line.width + std::round(size * wordSpace);
        line.words.push_back(sfml::makeText(fonts_->at(style.bold ? 1 : 0),
                                            sf::String::fromUtf8(word.begin(), word.end()),
                                            static_cast<unsigned>(size)));
        line.words.back().setPosition({start, 0});
        line.width = start + std::round(sfml::rightEdgeOf(line.words.back()));
    }
    return line;
}

/// Text is rasterised at this size, since scaling would blur it.
float WindowSurface::pixelSizeOf(ui::TextStyle style) const {
    return std::max(std::round(style.size * scale_), 1.F);
}

ui::Rect WindowSurface::inPixels(ui::Rect rect) const {
    return {rect.x * scale_, rect.y * scale_, rect.width * scale_, rect.height * scale_};
}

} // namespace gemline::desktop
