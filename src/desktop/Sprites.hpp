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
    struct Picture {
        sf::Texture texture; ///< With premultiplied alpha.
        ui::Rect inked;      ///< In texels. All outside it is clear, and need not be drawn.
    };

    /// For drawing about so many pixels wide.
    const Picture& pictureOf(ui::Sprite sprite, float pixels);

private:
    std::map<std::pair<ui::Sprite, int>, Picture> pictures_;
};

} // namespace gemline::desktop
