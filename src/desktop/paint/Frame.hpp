#pragma once

#include "desktop/paint/Mesh.hpp"

#include <variant>
#include <vector>

namespace gemline::desktop {

/// All that one picture draws, held back until its glyphs and sprites are loaded. SFML flushes
/// OpenGL whenever it uploads one, and Mesa answers flushes in mid-picture by keeping more
/// scenes, each of which holds on to a whole back buffer after the window is resized.
class Frame {
public:
    explicit Frame(ui::Colour background = {}) : background_(background) {}

    /// Shapes that follow one another with the same texture, or none, share a draw call.
    Mesh& meshFor(const sf::Texture* texture, Blend blend = Blend::Premultiplied);
    /// For all that is added after it.
    void add(const sf::View& view) { steps_.emplace_back(view); }

    void drawOn(sf::RenderTarget& target) const;

private:
    struct Batch {
        const sf::Texture* texture;
        Blend blend;
        Mesh mesh;
    };

    ui::Colour background_;
    std::vector<std::variant<Batch, sf::View>> steps_;
};

} // namespace gemline::desktop
