#include "desktop/paint/Textures.hpp"

#include "desktop/Sfml.hpp"

#include <fmt/format.h>

namespace gemline::desktop {
namespace {

constexpr int largestSprite = 384;
constexpr int smallestSprite = 48;
constexpr int smallestPicture = 16;

/// The smallest of a picture's halvings that needs hardly any enlarging.
int widthFor(float pixels, int full, int smallest) {
    constexpr float mostEnlargement = 1.1F;
    while (full % 2 == 0 && full / 2 >= smallest && ui::real(full) / 2 * mostEnlargement >= pixels)
        full /= 2;
    return full;
}

Pixels paintingFor(const std::string& name, WindowSize window) {
    Pixels painting = Pixels::named(name);
    while (painting.width >= 2 * window.width && painting.height >= 2 * window.height &&
           painting.height > 4)
        painting = painting.halved();
    return painting.width >= window.width && painting.height >= window.height
               ? painting.covering(window)
               : painting;
}

} // namespace

void Textures::Loaded::upload(const Pixels& pixels) {
    sfml::loadTexture(texture, sf::Vector2u(sf::Vector2i(pixels.width, pixels.height)),
                      pixels.bytes.data());
    texture.setSmooth(true);
    whole = inked = {0, 0, ui::real(pixels.width), ui::real(pixels.height)};
}

std::optional<paint::Texture> Textures::sprite(ui::Sprite sprite, float pixels) {
    const int side = widthFor(pixels, largestSprite, smallestSprite);
    const auto [entry, isNew] = sprites_.try_emplace({sprite, side});
    if (isNew) {
        const std::string folder = side == largestSprite ? "" : fmt::format("{}/", side);
        const Pixels image = Pixels::named(fmt::format("sprites/{}{}", folder, nameOf(sprite)));
        entry->second.upload(image);
        entry->second.inked = image.inkedPart();
    }
    entry->second.texture.setSmooth(!lowEffects_);
    return entry->second.lent();
}

void Textures::decodeAhead(const std::string& name) {
    decoding_[name] = std::async(std::launch::async, [name] { return Pixels::named(name); });
}

Pixels Textures::decoded(const std::string& name) {
    auto begun = decoding_.extract(name);
    return begun ? begun.mapped().get() : Pixels::named(name);
}

std::optional<paint::Texture> Textures::picture(const std::string& name, float pixels) {
    std::optional<Pixels> image;
    if (!fullWidths_.contains(name)) fullWidths_[name] = image.emplace(decoded(name)).width;
    const int width = widthFor(pixels, fullWidths_[name], smallestPicture);
    const auto [entry, isNew] = pictures_.try_emplace({name, width});
    if (isNew) {
        if (!image) image = Pixels::named(name);
        while (image->width > width) image = image->halved();
        entry->second.upload(*image);
    }
    entry->second.lastFrame = frame_;
    return entry->second.lent();
}

std::optional<paint::Texture> Textures::backdrop(const std::string& name, ui::Point size) {
    if (frame_ == 0)
        return std::nullopt; // It would come too late for the first frame, and delay it.
    const WindowSize window{static_cast<int>(size.x), static_cast<int>(size.y)};
    Backdrop& backdrop = backdrops_[name];
    backdrop.lastFrame = frame_;
    if (const auto pixels = backdrop.job.take()) backdrop.loaded.emplace(Loaded{}).upload(*pixels);
    if (!backdrop.job.isRunning() && std::exchange(backdrop.madeFor, window) != window) {
        backdrop.job.start([name, window] { return paintingFor(name, window); });
    }
    if (!backdrop.loaded) return std::nullopt;
    backdrop.loaded->texture.setSmooth(backdrop.loaded->whole.size() != size);
    return backdrop.loaded->lent();
}

void Textures::endFrame() {
    constexpr float largeTexels = 100'000;
    std::erase_if(backdrops_, [&](const auto& entry) { return entry.second.lastFrame < frame_; });
    std::erase_if(pictures_, [&](const auto& entry) {
        const Loaded& loaded = entry.second;
        return frame_ - loaded.lastFrame >
               (loaded.whole.width * loaded.whole.height > largeTexels ? 30 : 3000);
    });
    decoding_.clear();
    ++frame_;
}

} // namespace gemline::desktop
