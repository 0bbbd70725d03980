#pragma once

#include "paint/Mesh.hpp"
#include "paint/Sources.hpp"

#include <span>
#include <vector>

namespace gemline::paint {

enum class Blend : std::uint8_t {
    Premultiplied,
    Straight, ///< For glyphs, since SFML makes their textures so.
    Opaque,
};

/// One draw call.
struct Batch {
    TextureHandle texture = nullptr;
    Blend blend = Blend::Premultiplied;
    ui::Rect clip;         ///< On whole pixels.
    std::size_t first = 0; ///< Of the frame's vertices. It has all up to the next batch's first.
};

/// All that one picture draws, held back until its glyphs and sprites are loaded. SFML flushes
/// OpenGL whenever it uploads one, and Mesa answers flushes in mid-picture by keeping more
/// scenes, each of which holds on to a whole back buffer after the window is resized.
class Frame {
public:
    void restart(ui::Colour background);

    /// Shapes that follow one another with the same texture, or none, share a draw call.
    Mesh& meshFor(TextureHandle texture, Blend blend = Blend::Premultiplied);
    /// For all that is added after it.
    void clipTo(ui::Rect pixels) { clip_ = pixels; }

    [[nodiscard]] ui::Colour background() const { return background_; }
    [[nodiscard]] std::span<const Batch> batches() const { return batches_; }
    [[nodiscard]] std::span<const Vertex> vertices() const { return mesh_.vertices(); }
    /// It must be one of batches().
    [[nodiscard]] std::span<const Vertex> verticesOf(const Batch& batch) const;

private:
    ui::Colour background_;
    ui::Rect clip_;
    Mesh mesh_;
    std::vector<Batch> batches_;
};

} // namespace gemline::paint
