#include "ui/motion/Scenery.hpp"

#include "ui/draw/Primitives.hpp"

#include <gemline/Random.hpp>

namespace gemline::ui {
namespace {

float wrappedInto(float value, float start, float length) {
    return start + value - length * std::floor(value / length);
}

/// Each creature's place is a function of its number and the time.
void drawAmbientSprites(Surface& surface, const World::AmbientSprites& life, Rect painting,
                        float seconds) {
    Random random(life.picture.size());
    const auto chance = [&] { return real(random.below(1000)) / 1000; };
    const float band = life.bottom - life.top;
    const Picture picture{life.picture, life.velocity.x < 0 ? Rect{1, 0, -1, 1} : Rect{0, 0, 1, 1}};
    for (int index = 0; index < life.count; ++index) {
        const float nearness = 0.6F + 0.6F * chance();
        const float phase = 2 * pi * chance() + seconds * (0.5F + nearness / 2);
        const Point start{chance() * paintingAspect, chance() * band};
        const Point travelled = start + life.velocity * (nearness * seconds);
        const Point place{wrappedInto(travelled.x, -life.size, paintingAspect + 2 * life.size),
                          wrappedInto(travelled.y, life.top, band)};
        const float inBand =
            life.velocity.y == 0
                ? 1
                : std::min(1.F, std::min(place.y - life.top, life.bottom - place.y) / 0.05F);
        const float opacity =
            life.opacity * inBand * (1 - life.twinkle * (0.5F + 0.5F * std::sin(1.7F * phase)));
        const Point sway = Point{std::cos(0.7F * phase) / 2, std::sin(phase)} * life.sway;
        surface.picture(picture,
                        Rect::square(painting.at(0, 0) + (place + sway) * painting.height,
                                     life.size * nearness * painting.height),
                        {Colour{}.faded(opacity)});
    }
}

} // namespace

void Scenery::show(const World& world) {
    if (&world == world_) return;
    if (isLoaded_) leaving_ = world_;
    world_ = &world;
    isLoaded_ = false;
    arrival_ = waited_ = 0;
}

bool Scenery::advance(Tick tick) {
    showsLife_ = !tick.reducedMotion && !tick.lowEffects;
    if (arrival_ >= 1) return false;
    constexpr float patience = 3; // A download may never come, and must not keep frames coming.
    if (!isLoaded_) return (waited_ += tick.real) < patience;
    const float seconds = leaving_ != nullptr ? 0.7F : 0.25F;
    arrival_ = std::min(arrival_ + tick.real / seconds, 1.F);
    if (tick.lowEffects) arrival_ = 1; // A cross-fade draws two paintings.
    if (arrival_ >= 1) leaving_ = nullptr;
    return true;
}

void Scenery::draw(Surface& surface, Rect area, Rect hidden, Ambience ambience) {
    if (leaving_ != nullptr) surface.backdrop(leaving_->painting(), 1, hidden);
    isLoaded_ = surface.backdrop(world_->painting(), easeInOut(arrival_), hidden);
    if (!showsLife_) return;
    const ScopedTransform arriving(surface, {.opacity = arrival_});
    const Rect painting = area.covered(paintingAspect);
    for (const World::Lamp& lamp : world_->lamps) {
        const float breath =
            0.5F + 0.5F * std::sin(2 * pi * ambience.seconds / lamp.seconds + 9 * lamp.place.x);
        drawGlow(surface, painting.at(lamp.place.x, lamp.place.y), lamp.size * painting.height,
                 lamp.colour.faded(breath));
    }
    for (const World::AmbientSprites& life : world_->ambientSprites)
        drawAmbientSprites(surface, life, painting, ambience.seconds);
}

} // namespace gemline::ui
