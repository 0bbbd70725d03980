#include "desktop/paint/WindowPainter.hpp"

#include <utility>

namespace gemline::desktop {
namespace {

sf::Color toSfml(paint::Rgba colour) {
    return {colour.red, colour.green, colour.blue, colour.alpha};
}

sf::BlendMode toSfml(paint::Blend blend) {
    using Factor = sf::BlendMode::Factor;
    if (blend == paint::Blend::Premultiplied) return {Factor::One, Factor::OneMinusSrcAlpha};
    return blend == paint::Blend::Straight ? sf::BlendAlpha : sf::BlendNone;
}

/// A view that shows a part of the window, in that same part, leaves all coordinates as they are.
sf::View viewOf(ui::Rect part, sf::Vector2f whole) {
    sf::View view(sf::FloatRect({part.x, part.y}, {part.width, part.height}));
    view.setViewport(
        {{part.x / whole.x, part.y / whole.y}, {part.width / whole.x, part.height / whole.y}});
    return view;
}

} // namespace

void WindowPainter::draw(ui::App& app, sf::RenderTarget& target) {
    const sf::Vector2f size(target.getSize());
    textures_.useLowEffects(app.settings().lowEffects);
    surface_.setSize({size.x, size.y});
    app.draw(surface_);

    target.clear(toSfml(paint::rgbaOf(surface_.frame().background())));
    ui::Rect clip;
    for (const paint::Batch& batch : surface_.frame().batches()) {
        if (std::exchange(clip, batch.clip) != batch.clip) target.setView(viewOf(clip, size));
        drawBatch(batch, target);
    }
    textures_.endFrame();
}

void WindowPainter::drawBatch(const paint::Batch& batch, sf::RenderTarget& target) {
    vertices_.clear();
    for (const auto& [at, colour, texel] : surface_.frame().verticesOf(batch))
        vertices_.push_back({{at.x, at.y}, toSfml(colour), {texel.x, texel.y}});
    sf::RenderStates states(toSfml(batch.blend));
    states.texture = static_cast<const sf::Texture*>(batch.texture);
    target.draw(vertices_.data(), vertices_.size(), sf::PrimitiveType::Triangles, states);
}

} // namespace gemline::desktop
