#pragma once

#include "ui/draw/Surface.hpp"
#include "words/Translate.hpp"

#include <string>
#include <vector>

namespace gemline::ui {

/// A place to be, from assets/worlds/worlds.json. Its lengths are fractions of the painting's
/// height, and its positions of the painting's two sides.
struct World {
    /// A glow that breathes over one of the painting's own lights.
    struct Lamp {
        Point place;
        float size;
        Colour colour;
        float seconds;
    };
    /// Creatures or motes that drift across it, wrapping round within a band.
    struct AmbientSprites {
        std::string picture;
        int count;
        float size;
        float top;
        float bottom;
        Point velocity;
        float sway;
        float twinkle;
        float opacity;
    };

    std::string name;
    std::string englishTitle;
    Palette palette;
    std::string music;
    int key = 0; ///< The semitones that put the effects in tune with its music.
    bool isTravelled = true;
    std::vector<Lamp> lamps{};
    std::vector<AmbientSprites> ambientSprites{};

    [[nodiscard]] std::string title() const { return translatedContent("world", englishTitle); }
    [[nodiscard]] std::string painting() const { return "worlds/" + name + ".jpg"; }
    [[nodiscard]] std::string frame() const { return "pictures/frame_" + name + ".png"; }
};

inline constexpr float paintingAspect = 1.6F;

const std::vector<World>& worlds();

/// A name that no world has, as a player's level may give, means the first that is travelled.
const World& worldNamed(std::string_view name);

/// The worlds that a game travels through come round again after the last.
const World& worldAtStage(std::int64_t stage);

} // namespace gemline::ui
