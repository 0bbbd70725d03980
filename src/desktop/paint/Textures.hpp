#pragma once

#include "desktop/paint/Pixels.hpp"
#include "ui/draw/Surface.hpp"
#include "ui/shell/Job.hpp"

#include <SFML/Graphics.hpp>

#include <map>
#include <string>
#include <utility>

namespace gemline::desktop {

/// Each picture is loaded when it is first drawn, at about the size that it is drawn. With
/// software OpenGL, mipmaps would double both the time to start and the cost of a frame.
class Textures {
public:
    struct Loaded {
        sf::Texture texture;
        ui::Rect inked; ///< In texels.
        long lastFrame = 0;

        [[nodiscard]] ui::Point size() const {
            return {ui::real(texture.getSize().x), ui::real(texture.getSize().y)};
        }
    };

    // For drawing about so many pixels wide.
    /// A lean sprite is not filtered, which roughens its edges and in software halves its cost.
    const Loaded& sprite(ui::Sprite sprite, float pixels, bool lowEffects);
    const Loaded& picture(const std::string& name, float pixels);

    /// A painting that covers a window of this size, if possible texel for pixel, which is far
    /// cheaper to draw. Null until another thread has made one.
    const Loaded* backdrop(const std::string& name, WindowSize window);

    /// Frees the large pictures that the last few frames did not draw.
    void endFrame();

private:
    struct Backdrop {
        std::optional<Loaded> loaded;
        WindowSize madeFor;
        ui::Job<Pixels> job;
        long lastFrame = 0;
    };

    std::map<std::pair<ui::Sprite, int>, Loaded> sprites_;
    std::map<std::pair<std::string, int>, Loaded> pictures_; ///< By name and width.
    std::map<std::string, int> fullWidths_;
    std::map<std::string, Backdrop> backdrops_;
    long frame_ = 0;
};

} // namespace gemline::desktop
