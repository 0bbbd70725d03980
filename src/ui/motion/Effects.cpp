#include "ui/motion/Effects.hpp"

#include "core/grid/board/Tile.hpp"
#include "ui/draw/Motifs.hpp"
#include "ui/draw/Theme.hpp"

#include <utility>

namespace gemline::ui {
namespace {

constexpr std::size_t mostParticles = 150;
constexpr float captionLife = 1.1F;
constexpr float captionRise = 34;

} // namespace

void Effects::shatter(Point centre, float size, Colour colour, int pieces) {
    for (int i = 0; i < pieces; ++i) {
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

void Effects::shockwave(Point centre, float diameter, Colour colour) {
    const Point size{diameter, diameter};
    add({.look = Light::Glow,
         .origin = centre,
         .size = size,
         .colour = colour,
         .life = 0.3F,
         .firstScale = 0.5F});
    add({.look = Light::Ring,
         .origin = centre,
         .size = size,
         .colour = colour,
         .life = 0.42F,
         .firstScale = 0.2F});
}

void Effects::beam(Point from, Point to, float thickness, Colour colour) {
    const Point span = to - from;
    add({.look = Light::Glow,
         .origin = from + span * 0.5F,
         .size = {span.length() * 1.4F, thickness}, // The glow's ends are too faint to count.
         .colour = colour,
         .life = 0.45F,
         .rotation = std::atan2(span.y, span.x),
         .firstScale = 0.6F});
}

void Effects::confetti(Rect area) {
    constexpr int pieces = 90;
    for (int i = 0; i < pieces; ++i) {
        const float side = between(12, 24);
        add({.look = Sprite::Shard,
             .origin = area.centre() + Point{between(-0.3F, 0.3F) * area.width, 0},
             .size = {side, side},
             .colour = colourOf({gemLetter(i % 7)}),
             .life = between(1.1F, 1.9F),
             .velocity = heading(between(-0.85F * pi, -0.15F * pi)) * between(160, 480),
             .gravity = 520,
             .spin = between(-9, 9)});
    }
}

void Effects::floatText(std::string text, Point centre, TextStyle style) {
    captions_.push_back({std::move(text), centre, style.centred()});
}

bool Effects::advance(Tick tick) {
    const bool wasShowing = !particles_.empty() || !captions_.empty();
    calm_ = tick.calm;
    for (Particle& particle : particles_) particle.age += tick.paced;
    for (Caption& caption : captions_) caption.age += tick.paced;
    std::erase_if(particles_, [&](const Particle& old) { return calm_ || old.age >= old.life; });
    std::erase_if(captions_, [](const Caption& old) { return old.age >= captionLife; });
    return wasShowing;
}

void Effects::draw(Surface& surface) const {
    for (const Particle& particle : particles_) {
        const float age = particle.age;
        const float time = age / particle.life;
        const Point at =
            particle.origin + particle.velocity * age + Point{0, particle.gravity * age * age / 2};
        const Point size =
            particle.size * std::lerp(particle.firstScale, particle.lastScale, easeOut(time));
        const Rect rect = Rect::around(at, size.x, size.y);
        const Tint tint{particle.colour.faded(1 - time * time),
                        particle.rotation + particle.spin * age};
        if (const auto* light = std::get_if<Light>(&particle.look))
            surface.light(*light, rect, tint);
        if (const auto* sprite = std::get_if<Sprite>(&particle.look))
            surface.sprite(*sprite, rect, tint);
    }
    for (const Caption& caption : captions_) {
        const float time = caption.age / captionLife;
        const Point at = caption.origin - Point{0, calm_ ? 0 : captionRise * easeOut(time)};
        const float opacity = std::min(1.F, 4 * (1 - time));
        const float height = caption.style.size * 1.3F;
        const Rect patch =
            Rect::around(at, surface.widthOf(caption.text, caption.style) + height / 2, height);
        surface.fill(patch, height / 2, {theme::well.faded(0.8F * opacity)});
        surface.text(caption.text, at, caption.style.in(caption.style.colour.faded(opacity)));
    }
}

/// Particles of one look stay together, so that the surface can draw them in one batch.
void Effects::add(const Particle& particle) {
    if (calm_ || particles_.size() >= mostParticles) return;
    particles_.insert(std::ranges::upper_bound(particles_, particle.look, {}, &Particle::look),
                      particle);
}

float Effects::between(float least, float most) {
    constexpr int steps = 1024;
    return std::lerp(least, most, real(random_.below(steps)) / steps);
}

} // namespace gemline::ui
