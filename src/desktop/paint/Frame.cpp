#include "desktop/paint/Frame.hpp"

namespace gemline::desktop {

Mesh& Frame::meshFor(const sf::Texture* texture, Blend blend) {
    Batch* last = steps_.empty() ? nullptr : std::get_if<Batch>(&steps_.back());
    if (last != nullptr && last->texture == texture && last->blend == blend) return last->mesh;
    return std::get<Batch>(steps_.emplace_back(Batch{texture, blend, {}})).mesh;
}

void Frame::drawOn(sf::RenderTarget& target) const {
    target.clear(toSfml(background_));
    for (const auto& step : steps_) {
        if (const auto* batch = std::get_if<Batch>(&step))
            batch->mesh.draw(target, batch->texture, batch->blend);
        if (const auto* view = std::get_if<sf::View>(&step)) target.setView(*view);
    }
}

} // namespace gemline::desktop
