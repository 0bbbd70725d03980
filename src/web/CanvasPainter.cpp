#include "web/CanvasPainter.hpp"

#include <span>

namespace gemline::web {
namespace {

static_assert(sizeof(paint::Vertex) == 20, "renderer.js reads vertices as they lie in memory");

void append(std::vector<std::int32_t>& numbers, const paint::Batch& batch, std::size_t count) {
    const auto whole = [](auto number) { return static_cast<std::int32_t>(number); };
    numbers.insert(numbers.end(), {numberOf(batch.texture), whole(batch.blend), whole(batch.first),
                                   whole(count), whole(batch.clip.x), whole(batch.clip.y),
                                   whole(batch.clip.width), whole(batch.clip.height)});
}

} // namespace

void CanvasPainter::draw(ui::App& app, WindowSize pixels) {
    textures_.beginFrame();
    glyphs_.beginFrame();
    surface_.setSize({ui::real(pixels.width), ui::real(pixels.height)});
    app.draw(surface_);

    const paint::Frame& frame = surface_.frame();
    batches_.clear();
    for (const paint::Batch& batch : frame.batches())
        append(batches_, batch, frame.verticesOf(batch).size());
    const auto bytes = std::as_bytes(frame.vertices());
    renderer_.call<void>("draw", pixels.width, pixels.height, frame.background().rgb,
                         emscripten::typed_memory_view(
                             bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())),
                         emscripten::typed_memory_view(batches_.size(), batches_.data()));
}

} // namespace gemline::web
