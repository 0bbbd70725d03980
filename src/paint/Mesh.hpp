#pragma once

#include "ui/draw/Surface.hpp"

#include <array>
#include <span>
#include <vector>

namespace gemline::paint {

struct Rgba {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;
};

/// With straight alpha.
Rgba rgbaOf(ui::Colour colour);

struct Vertex {
    ui::Point at;
    Rgba colour;
    ui::Point texel;
};

/// Triangles, in pixels and with premultiplied colours. Software OpenGL pays for every pixel and
/// dearly for long thin triangles, so straight edges are plain rectangles on whole pixels. Curves
/// get a one-pixel fringe that fades out, at a fraction of what multisampling costs.
class Mesh {
public:
    void addFill(ui::Rect rect, float radius, ui::Paint paint);
    void addOutline(ui::Rect rect, float radius, float thickness, ui::Colour colour);
    void addLine(ui::Point from, ui::Point to, float thickness, ui::Colour colour);
    void addLight(ui::Light light, ui::Rect rect, ui::Tint tint);
    /// `texels` of a texture, stretched over `rect` and turned about `pivot`.
    void addTextured(ui::Rect rect, ui::Rect texels, ui::Tint tint, ui::Point pivot);
    void addRoundedPicture(ui::Rect rect, float radius, ui::Rect texels, ui::Colour tint);
    /// The gradient spans `line`. It needs Blend::Straight.
    void addGlyph(ui::Rect rect, ui::Rect texels, ui::Paint paint, ui::Rect line);

    /// Three to a triangle.
    [[nodiscard]] std::span<const Vertex> vertices() const { return vertices_; }
    void clear() { vertices_.clear(); }

private:
    /// A curve this far outside a shape's edge.
    struct Rim {
        float growth;
        ui::Paint paint;
    };

    /// `part` of a shape whose gradient spans `whole`.
    void addBox(ui::Rect part, ui::Rect whole, ui::Paint paint);
    void addCorners(ui::Rect rect, float radius, Rim inner, Rim outer);
    /// The corners go round.
    void addQuad(const std::array<Vertex, 4>& corners);
    /// Gives the vertices from `first` on the texels that lie under them.
    void mapTexture(std::size_t first, ui::Rect rect, ui::Rect texels);
    /// Turns the vertices from `first` on about the origin, and then moves them.
    void place(std::size_t first, float angle, ui::Point origin);

    std::vector<Vertex> vertices_;
};

} // namespace gemline::paint
