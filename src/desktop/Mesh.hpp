#pragma once

#include "ui/draw/Surface.hpp"

#include <SFML/Graphics.hpp>

#include <vector>

namespace gemline::desktop {

/// Triangles, in pixels and with premultiplied colours. Shapes get a one-pixel fringe that fades
/// out, which smooths them for a fraction of what multisampling costs.
class Mesh {
public:
    void addFill(ui::Rect rect, float radius, ui::Paint paint);
    void addOutline(ui::Rect rect, float radius, float thickness, ui::Colour colour);
    void addLine(ui::Point from, ui::Point to, float thickness, ui::Colour colour);
    void addSprite(ui::Rect rect, ui::SpriteStyle style, sf::Vector2u textureSize);

    /// Draws the triangles and forgets them.
    void flush(sf::RenderTarget& target, const sf::Texture* texture);

private:
    using Contour = std::vector<sf::Vertex>;

    void addFan(const Contour& contour);
    void addBand(const Contour& inner, const Contour& outer);

    std::vector<sf::Vertex> vertices_;
};

/// With straight alpha.
sf::Color toSfml(ui::Colour colour);

} // namespace gemline::desktop
