#include "paint/Frame.hpp"

namespace gemline::paint {

void Frame::restart(ui::Colour background) {
    background_ = background;
    mesh_.clear();
    batches_.clear();
}

Mesh& Frame::meshFor(TextureHandle texture, Blend blend) {
    const auto isAlike = [&](const Batch& last) {
        return last.texture == texture && last.blend == blend && last.clip == clip_;
    };
    if (batches_.empty() || !isAlike(batches_.back()))
        batches_.push_back({texture, blend, clip_, vertices().size()});
    return mesh_;
}

std::span<const Vertex> Frame::verticesOf(const Batch& batch) const {
    const std::size_t end = &batch == &batches_.back() ? vertices().size() : (&batch + 1)->first;
    return vertices().subspan(batch.first, end - batch.first);
}

} // namespace gemline::paint
