#pragma once

#include "paint/MeshSurface.hpp"
#include "ui/app/App.hpp"
#include "web/PageGlyphs.hpp"
#include "web/PageTextures.hpp"

#include <cstdint>
#include <vector>

namespace gemline::web {

/// Draws an App through page/renderer.js.
class CanvasPainter {
public:
    explicit CanvasPainter(const emscripten::val& page)
        : renderer_(page["renderer"]), textures_(page["pictures"]), glyphs_(page["glyphs"]) {}

    [[nodiscard]] ui::TextMeasurer& measurer() { return surface_; }
    void forgetGlyphs() { glyphs_.forget(); }
    void draw(ui::App& app, WindowSize pixels);

private:
    emscripten::val renderer_;
    PageTextures textures_;
    PageGlyphs glyphs_;
    paint::MeshSurface surface_{textures_, glyphs_};
    std::vector<std::int32_t> batches_; ///< Eight numbers each.
};

} // namespace gemline::web
