#include "desktop/Sprites.hpp"

#include "core/Range.hpp"
#include "desktop/Sfml.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace gemline::desktop {
namespace {

constexpr int smallestSide = 48;
constexpr int largestSide = 384;

/// The smallest that needs hardly any enlarging.
int sideFor(float pixels) {
    constexpr float mostEnlargement = 1.1F;
    int side = smallestSide;
    while (side < largestSide && ui::real(side) * mostEnlargement < pixels) side *= 2;
    return side;
}

ui::Rect inkedPartOf(const std::uint8_t* pixels, int side) {
    constexpr int faintest = 6;
    Range<int> rows{side, 0};
    Range<int> cols{side, 0};
    for (int index = 0; index < side * side; ++index, pixels += 4) {
        if (pixels[3] < faintest) continue;
        rows = {std::min(rows.least, index / side), std::max(rows.most, index / side + 1)};
        cols = {std::min(cols.least, index % side), std::max(cols.most, index % side + 1)};
    }
    return ui::Rect{ui::real(cols.least), ui::real(rows.least), ui::real(cols.most - cols.least),
                    ui::real(rows.most - rows.least)}
        .inset(-0.5F);
}

/// With straight alpha, filtering would darken a sprite's edges.
std::vector<std::uint8_t> premultipliedPixels(const sf::Image& image) {
    const std::size_t size = std::size_t{4} * image.getSize().x * image.getSize().y;
    std::vector<std::uint8_t> pixels(image.getPixelsPtr(), image.getPixelsPtr() + size);
    for (std::size_t pixel = 0; pixel < size; pixel += 4) {
        for (std::size_t i = pixel; i < pixel + 3; ++i) {
            pixels[i] = static_cast<std::uint8_t>(pixels[i] * pixels[pixel + 3] / 255);
        }
    }
    return pixels;
}

} // namespace

sf::Image imageNamed(std::string_view name) {
    const Bytes file = assetNamed(name);
    sf::Image image;
    if (!image.loadFromMemory(file.data(), file.size()))
        throw std::runtime_error("Cannot load " + std::string(name));
    return image;
}

const Sprites::Picture& Sprites::pictureOf(ui::Sprite sprite, float pixels) {
    const int side = sideFor(pixels);
    const auto [entry, isNew] = pictures_.try_emplace({sprite, side});
    Picture& picture = entry->second;
    if (!isNew) return picture;
    const std::string folder = side == largestSide ? "" : fmt::format("{}/", side);
    const sf::Image image = imageNamed(fmt::format("sprites/{}{}", folder, nameOf(sprite)));
    sfml::loadTexture(picture.texture, image.getSize(), premultipliedPixels(image).data());
    picture.texture.setSmooth(true);
    picture.inked = inkedPartOf(image.getPixelsPtr(), side);
    return picture;
}

} // namespace gemline::desktop
