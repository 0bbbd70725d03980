#pragma once

#include "desktop/paint/Pixels.hpp"
#include "paint/Sources.hpp"
#include "ui/shell/Job.hpp"

#include <SFML/Graphics.hpp>

#include <future>
#include <map>
#include <string>
#include <utility>

namespace gemline::desktop {

/// Each picture is loaded when it is first drawn, at about the size that it is drawn. With
/// software OpenGL, mipmaps would double both the time to start and the cost of a frame.
class Textures final : public paint::TextureSource {
public:
    std::optional<paint::Texture> sprite(ui::Sprite sprite, float pixels) override;
    std::optional<paint::Texture> picture(const std::string& name, float pixels) override;
    /// If possible it covers the window texel for pixel, which is far cheaper to draw. Another
    /// thread makes it.
    std::optional<paint::Texture> backdrop(const std::string& name, ui::Point size) override;

    /// On another thread, for a picture() in the next frame. It needs no OpenGL yet.
    void decodeAhead(const std::string& name);

    /// Sprites are then not filtered, which roughens their edges and in software halves their cost.
    void useLowEffects(bool lowEffects) { lowEffects_ = lowEffects; }

    /// Frees the large pictures that the last few frames did not draw.
    void endFrame();

private:
    struct Loaded {
        sf::Texture texture;
        ui::Rect whole;
        ui::Rect inked;
        long lastFrame = 0;

        void upload(const Pixels& pixels);
        [[nodiscard]] paint::Texture lent() const { return {&texture, whole, inked}; }
    };

    struct Backdrop {
        std::optional<Loaded> loaded;
        WindowSize madeFor;
        ui::Job<Pixels> job;
        long lastFrame = 0;
    };

    Pixels decoded(const std::string& name);

    std::map<std::string, std::future<Pixels>> decoding_;
    std::map<std::pair<ui::Sprite, int>, Loaded> sprites_;
    std::map<std::pair<std::string, int>, Loaded> pictures_; ///< By name and width.
    std::map<std::string, int> fullWidths_;
    std::map<std::string, Backdrop> backdrops_;
    long frame_ = 0;
    bool lowEffects_ = false;
};

} // namespace gemline::desktop
