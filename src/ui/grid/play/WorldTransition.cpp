#include "ui/grid/play/WorldTransition.hpp"

#include "ui/draw/Primitives.hpp"
#include "ui/draw/TextLayout.hpp"
#include "ui/draw/Theme.hpp"

#include <utility>

namespace gemline::ui {

void WorldTransition::begin(std::string headline, std::string detail) {
    headline_ = std::move(headline);
    detail_ = std::move(detail);
    age_ = 0;
}

bool WorldTransition::advance(Tick tick) {
    reducedMotion_ = tick.reducedMotion;
    lowEffects_ = tick.lowEffects;
    if (!isUnderWay()) return false;
    age_ += tick.paced;
    return true;
}

Transform WorldTransition::transform() const {
    const float sunk = reducedMotion_ ? 0 : 40 * (1 - easeOut(boardOpacity()));
    return {{0, sunk}, boardOpacity()};
}

void WorldTransition::draw(Surface& surface, Rect area) const {
    if (!isUnderWay()) return;
    const Point centre = area.centre();
    const Rect line = area.inset(theme::margin, 0);
    const ScopedTransform showing(surface, {.opacity = 1 - boardOpacity()});
    const float swell = reducedMotion_ ? 1 : easeBack(progressOf(age_, 0.2F, 0.5F));
    if (!lowEffects_)
        drawRays(surface, centre, 400 * swell, surface.palette.accent.faded(0.55F),
                 reducedMotion_ ? 0 : age_ / 3);
    drawLabel(surface, headline_, line.moved({0, -16}), theme::headline.centred().zoomed(swell));
    drawLabel(surface, detail_, line.moved({0, 36}),
              theme::figure.centred().faded(progressOf(age_, 0.6F, 0.3F)));
}

float WorldTransition::boardOpacity() const {
    if (!isUnderWay()) return 1;
    // A board that is half there is the costliest thing to draw.
    if (lowEffects_) return 0;
    return std::max(1 - progressOf(age_, 0, fadeSeconds),
                    progressOf(age_, seconds - fadeSeconds, fadeSeconds));
}

} // namespace gemline::ui
