#pragma once

#include "ui/draw/Surface.hpp"
#include "ui/motion/Easing.hpp"

#include <gemline/Random.hpp>

#include <string>
#include <variant>
#include <vector>

namespace gemline::ui {

/// Sparks, flashes and floating numbers. They decorate the game and never affect it.
class Effects {
public:
    /// A gem of this size shatters, into so many pieces.
    void shatter(Point centre, float size, Colour colour, int pieces);
    void shockwave(Point centre, float diameter, Colour colour);
    void beam(Point from, Point to, float thickness, Colour colour);
    void confetti(Rect area);
    void floatText(std::string text, Point centre, TextStyle style);

    /// @returns whether the picture changed.
    bool advance(Tick tick);
    void draw(Surface& surface) const;

private:
    struct Particle {
        std::variant<Light, Sprite> look;
        Point origin;
        Point size;
        Colour colour;
        float life;
        Point velocity{};
        float gravity = 0;
        float rotation = 0;
        float spin = 0;
        float firstScale = 1;
        float lastScale = 1;
        float age = 0;
    };

    struct Caption {
        std::string text;
        Point origin;
        TextStyle style;
        float age = 0;
    };

    void add(const Particle& particle);
    float between(float least, float most);

    std::vector<Particle> particles_;
    std::vector<Caption> captions_;
    Random random_{1};
    bool calm_ = false;
};

} // namespace gemline::ui
