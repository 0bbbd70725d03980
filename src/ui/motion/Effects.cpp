#include "ui/motion/Effects.hpp"

#include "ui/draw/TextLayout.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/draw/Tiles.hpp"

#include <utility>

namespace gemline::ui {
namespace {

constexpr std::size_t mostParticles = 170;
constexpr std::size_t mostLeanParticles = 36;
constexpr std::size_t mostFlights = 24;
constexpr float captionLife = 1.05F;
constexpr float captionRise = 30;
constexpr float shakeSeconds = 0.32F;

} // namespace

void Effects::shatter(Point centre, float size, Colour colour, int pieces) {
    for (int i = 0; i < (last_.lowEffects ? std::min(pieces, 2) : pieces); ++i) {
        const bool sparkles = i % 3 == 2;
        const float side = size * between(0.2F, 0.38F);
        add({.look = sparkles ? Sprite::Spark : Sprite::Shard,
             .origin = centre,
             .size = {side, side},
             .colour = sparkles ? Colour{} : colour,
             .life = between(0.4F, 0.7F),
             .velocity = (heading(between(0, 2 * pi)) * between(1, 3) - Point{0, 1.2F}) * size,
             .gravity = 9 * size,
             .rotation = between(0, pi),
             .spin = between(-8, 8),
             .lastScale = 0.5F});
    }
}

void Effects::sparks(Point centre, float reach, Colour colour, int count) {
    for (int i = 0; i < count && !last_.lowEffects; ++i) {
        const float angle = 2 * pi * (real(i) + between(0, 1)) / real(count);
        const float life = between(0.3F, 0.5F);
        add({.look = Sprite::Streak,
             .origin = centre,
             .size = {reach * 0.55F, reach * 0.4F},
             .colour = colour,
             .life = life,
             .velocity = heading(angle) * (reach * between(0.7F, 1.2F) / life),
             .rotation = angle,
             .lastScale = 0.5F,
             .glows = true});
    }
}

void Effects::smoke(Point centre, float size, Colour colour) {
    if (last_.lowEffects) return;
    add({.look = Sprite::Smoke,
         .origin = centre,
         .size = {size, size},
         .colour = colour,
         .life = between(0.45F, 0.65F),
         .velocity = {between(-0.3F, 0.3F) * size, -0.4F * size},
         .rotation = between(0, 2 * pi),
         .spin = between(-1, 1),
         .firstScale = 0.4F});
}

void Effects::bolt(Point from, Point to, float thickness, Colour colour) {
    constexpr float life = 0.3F;
    const Point span = to - from;
    add({.look = Sprite::Streak,
         .origin = from,
         .size = {3 * thickness, 3 * thickness},
         .colour = colour,
         .life = life,
         .velocity = span * (1 / life),
         .rotation = std::atan2(span.y, span.x),
         .glows = true});
}

void Effects::ring(Point centre, float diameter, Colour colour) {
    add({.look = Light::Ring,
         .origin = centre,
         .size = {diameter, diameter},
         .colour = colour,
         .life = 0.42F,
         .firstScale = 0.2F});
}

void Effects::confetti(Rect area) {
    constexpr int pieces = 90;
    for (int i = 0; i < pieces; ++i) {
        const float side = between(12, 24);
        add({.look = Sprite::Shard,
             .origin = area.centre() + Point{between(-0.3F, 0.3F) * area.width, 0},
             .size = {side, side},
             .colour = theme::gems.at(static_cast<std::size_t>(i) % theme::gems.size()).value,
             .life = between(1.1F, 1.9F),
             .velocity = heading(between(-0.85F * pi, -0.15F * pi)) * between(160, 480),
             .gravity = 520,
             .spin = between(-9, 9)});
    }
}

void Effects::hurl(Point from, Point velocity, float size, char letter) {
    if (last_.lowEffects) return;
    add({.look = letter,
         .origin = from,
         .size = {size, size},
         .colour = {},
         .life = between(0.8F, 1.1F),
         .velocity = velocity,
         .gravity = 14 * size,
         .spin = between(-7, 7),
         .lastScale = 1.7F});
}

void Effects::eruption(Point centre, float diameter, Colour colour) {
    for (const float share : {0.5F, 0.8F, 1.2F})
        add({.look = Light::Ring,
             .origin = centre,
             .size = Point{diameter, diameter} * share,
             .colour = colour.towards(theme::pure, 1.2F - share),
             .life = 0.3F + 0.5F * share,
             .firstScale = 0.1F});
    if (last_.lowEffects) return;
    add({.look = Light::Glow,
         .origin = centre,
         .size = {diameter, diameter},
         .colour = colour.towards(theme::pure, 0.5F),
         .life = 0.7F,
         .firstScale = 0.6F});
    add({.look = Sprite::Rays,
         .origin = centre,
         .size = {diameter, diameter},
         .colour = colour,
         .life = 0.95F,
         .spin = 0.9F,
         .firstScale = 0.3F,
         .glows = true});
}

void Effects::shockwave(Point centre, float diameter, Colour colour) {
    if (!last_.lowEffects) {
        add({.look = Light::Glow,
             .origin = centre,
             .size = {diameter, diameter},
             .colour = colour,
             .life = 0.3F,
             .firstScale = 0.5F});
    }
    ring(centre, diameter, colour);
}

void Effects::beam(Point from, Point to, float thickness, Colour colour) {
    const Point span = to - from;
    // The glow's ends are too faint to count.
    add({.look = Light::Glow,
         .origin = from + span * 0.5F,
         .size = {span.length() * 1.4F, last_.lowEffects ? thickness / 2 : thickness},
         .colour = colour,
         .life = 0.4F,
         .rotation = std::atan2(span.y, span.x),
         .firstScale = 0.6F});
}

void Effects::sunburst(Point centre, float diameter, Colour colour) {
    if (last_.lowEffects) return ring(centre, diameter, colour);
    add({.look = Sprite::Rays,
         .origin = centre,
         .size = {diameter, diameter},
         .colour = colour,
         .life = 0.5F,
         .spin = 1.5F,
         .firstScale = 0.3F,
         .glows = true});
}

bool Effects::takeFlash() {
    if (sinceFlash_ <= 1.F / 3) return false;
    sinceFlash_ = 0;
    return true;
}

void Effects::shake(float strength) {
    if (last_.reducedMotion) return;
    shakeStrength_ =
        std::max(strength, shakeStrength_ * (1 - progressOf(shakeAge_, 0, shakeSeconds)));
    shakeAge_ = 0;
}

Point Effects::shakeOffset() const {
    const float reach = shakeStrength_ * (1 - progressOf(shakeAge_, 0, shakeSeconds));
    return Point{std::sin(70 * shakeAge_), std::cos(53 * shakeAge_)} * reach;
}

void Effects::floatText(std::string text, Point centre, TextStyle style) {
    // Words of an earlier wave in the same place would make both unreadable.
    std::erase_if(captions_, [&](const Caption& old) {
        return old.age > 0 && !old.isBanner && (old.origin - centre).length() < 60;
    });
    captions_.push_back({std::move(text), centre, style.centred().outlined()});
}

void Effects::showBanner(std::string text, Rect place, TextStyle style) {
    std::erase_if(captions_, std::mem_fn(&Caption::isBanner));
    captions_.push_back(
        {std::move(text), place.centre(), style.centred().outlined(), true, place.width});
}

void Effects::fly(Point from, Point to, Drawer draw) {
    if (!last_.reducedMotion && flights_.size() < mostFlights)
        flights_.push_back({from, to, std::move(draw)});
}

bool Effects::advance(Tick tick) {
    const bool wasShowing =
        !particles_.empty() || !captions_.empty() || !flights_.empty() || shakeAge_ < shakeSeconds;
    last_ = tick;
    sinceFlash_ += tick.real;
    shakeAge_ += tick.real;
    for (Particle& particle : particles_) particle.age += tick.paced;
    for (Caption& caption : captions_) caption.age += tick.paced;
    for (Flight& flight : flights_) flight.age += tick.paced;
    std::erase_if(particles_,
                  [&](const Particle& old) { return tick.reducedMotion || old.age >= old.life; });
    std::erase_if(captions_, [](const Caption& old) { return old.age >= captionLife; });
    std::erase_if(flights_, [](const Flight& old) { return old.age >= flightSeconds; });
    return wasShowing;
}

void Effects::draw(Surface& surface) const {
    for (const Particle& particle : particles_) draw(surface, particle);
    for (const Flight& flight : flights_) {
        const float time = flight.age / flightSeconds;
        const Point arc{0, -40 * thereAndBack(time)};
        flight.draw(surface, flight.from + (flight.to - flight.from) * (time * time) + arc,
                    1 - 0.35F * time);
    }
    for (const Caption& caption : captions_) {
        if (!caption.isBanner) draw(surface, caption);
    }
}

void Effects::drawBanner(Surface& surface) const {
    for (const Caption& caption : captions_) {
        if (caption.isBanner) draw(surface, caption);
    }
}

void Effects::draw(Surface& surface, const Particle& particle) {
    const float age = particle.age;
    const float time = age / particle.life;
    const Point at =
        particle.origin + particle.velocity * age + Point{0, particle.gravity * age * age / 2};
    const Point size =
        particle.size * std::lerp(particle.firstScale, particle.lastScale, easeOut(time));
    const Rect rect = Rect::around(at, size.x, size.y);
    const Tint tint{particle.colour.faded(1 - time * time), particle.rotation + particle.spin * age,
                    particle.glows};
    if (const auto* light = std::get_if<Light>(&particle.look)) surface.light(*light, rect, tint);
    if (const auto* sprite = std::get_if<Sprite>(&particle.look))
        surface.sprite(*sprite, rect, tint);
    if (const auto* letter = std::get_if<char>(&particle.look))
        drawTile(surface, {*letter}, {at, size.x, tint.colour.alpha, tint.rotation});
}

void Effects::draw(Surface& surface, const Caption& caption) const {
    const float time = caption.age / captionLife;
    const TextStyle style = shrunkToFit(surface, caption.text, caption.width, caption.style)
                                .faded(std::min(1.F, 4 * (1 - time)));
    if (last_.reducedMotion) return surface.text(caption.text, caption.origin, style);
    const float swell = std::lerp(
        0.4F, 1.F, easeBack(progressOf(caption.age, 0, caption.isBanner ? 0.28F : 0.16F)));
    surface.text(caption.text, caption.origin - Point{0, captionRise * easeOut(time)},
                 style.zoomed(swell));
}

/// Particles of one look stay together, so that the surface can draw them in one batch.
void Effects::add(const Particle& particle) {
    const bool isDebris = std::holds_alternative<Sprite>(particle.look);
    if (last_.reducedMotion ||
        (isDebris && particles_.size() >= (last_.lowEffects ? mostLeanParticles : mostParticles)))
        return;
    particles_.insert(std::ranges::upper_bound(particles_, particle.look, {}, &Particle::look),
                      particle);
}

float Effects::between(float least, float most) {
    constexpr int steps = 1024;
    return std::lerp(least, most, real(random_.below(steps)) / steps);
}

} // namespace gemline::ui
