#pragma once

#include "ui/draw/Surface.hpp"

#include <SFML/Graphics.hpp>

#include <map>
#include <string_view>
#include <utility>

namespace gemline::desktop {

sf::Image imageNamed(std::string_view name);

/// Each sprite is rendered beforehand at four sizes, and loaded when it is first drawn. With
/// software OpenGL, mipmaps would double both the time to start and the cost of a frame.
class Sprites {
public:
    /// With premultiplied alpha, for drawing about so many pixels wide.
    const sf::Texture& textureOf(ui::Sprite sprite, float pixels);

private:
    std::map<std::pair<ui::Sprite, int>, sf::Texture> textures_;
};

} // namespace gemline::desktop
