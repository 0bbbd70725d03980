#pragma once

#include "ui/draw/Surface.hpp"
#include "ui/motion/Easing.hpp"

#include <gemline/Random.hpp>

#include <functional>
#include <limits>
#include <string>
#include <variant>
#include <vector>

namespace gemline::ui {

/// Sparks, flashes, shakes and floating words. They decorate the game and never affect it.
class Effects {
public:
    /// A gem of this size shatters, into so many pieces.
    void shatter(Point centre, float size, Colour colour, int pieces);
    /// Streaks fly out to about this distance.
    void sparks(Point centre, float reach, Colour colour, int count);
    void smoke(Point centre, float size, Colour colour);
    /// A bright head races from one point to the other.
    void bolt(Point from, Point to, float thickness, Colour colour);
    void ring(Point centre, float diameter, Colour colour);
    void confetti(Rect area);
    /// A whole gem is thrown out, towards the viewer.
    void hurl(Point from, Point velocity, float size, char letter);

    // Flashes, which callers add only when takeFlash() allows.
    void shockwave(Point centre, float diameter, Colour colour);
    /// Light, rays and three rings, for the greatest deeds.
    void eruption(Point centre, float diameter, Colour colour);
    void beam(Point from, Point to, float thickness, Colour colour);
    void sunburst(Point centre, float diameter, Colour colour);
    /// Whether the flashes of one event may be shown now: never more than three times a second.
    bool takeFlash();

    /// By about so many units, dying away.
    void shake(float strength);
    [[nodiscard]] Point shakeOffset() const;

    void floatText(std::string text, Point centre, TextStyle style);
    /// Big words that swell into view, in place of any before them.
    /// They stand in the middle of `place`, and are no wider.
    void showBanner(std::string text, Rect place, TextStyle style);

    static constexpr float flightSeconds = 0.6F;
    /// Something collected flies to its counter. `draw` is given its place and its scale.
    using Drawer = std::function<void(Surface&, Point, float)>;
    void fly(Point from, Point to, Drawer draw);

    /// @returns whether the picture changed.
    bool advance(Tick tick);
    /// All but the banner, which goes over everything.
    void draw(Surface& surface) const;
    void drawBanner(Surface& surface) const;

private:
    struct Particle {
        std::variant<Light, Sprite, char> look; ///< A letter stands for its gem.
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
        bool glows = false;
        float age = 0;
    };
    struct Caption {
        std::string text;
        Point origin;
        TextStyle style;
        bool isBanner = false;
        float width = std::numeric_limits<float>::max();
        float age = 0;
    };
    struct Flight {
        Point from;
        Point to;
        Drawer draw;
        float age = 0;
    };

    static void draw(Surface& surface, const Particle& particle);
    void draw(Surface& surface, const Caption& caption) const;
    void add(const Particle& particle);
    float between(float least, float most);

    std::vector<Particle> particles_;
    std::vector<Caption> captions_;
    std::vector<Flight> flights_;
    Random random_{1};
    Tick last_;
    float sinceFlash_ = 1;
    float shakeStrength_ = 0;
    float shakeAge_ = 1;
};

} // namespace gemline::ui
