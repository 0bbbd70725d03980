#pragma once

#include "desktop/paint/FontGlyphs.hpp"
#include "desktop/paint/Textures.hpp"
#include "paint/MeshSurface.hpp"
#include "ui/app/App.hpp"

#include <vector>

namespace gemline::desktop {

/// Draws an App with SFML.
class WindowPainter {
public:
    [[nodiscard]] ui::TextMeasurer& measurer() { return surface_; }
    void decodeAhead(const std::string& picture) { textures_.decodeAhead(picture); }
    void draw(ui::App& app, sf::RenderTarget& target);

private:
    void drawBatch(const paint::Batch& batch, sf::RenderTarget& target);

    Textures textures_;
    FontGlyphs glyphs_;
    paint::MeshSurface surface_{textures_, glyphs_};
    std::vector<sf::Vertex> vertices_; ///< Of one batch.
};

} // namespace gemline::desktop
