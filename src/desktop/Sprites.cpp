#include "desktop/Sprites.hpp"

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

const sf::Texture& Sprites::textureOf(ui::Sprite sprite, float pixels) {
    const int side = sideFor(pixels);
    const auto [entry, isNew] = textures_.try_emplace({sprite, side});
    sf::Texture& texture = entry->second;
    if (!isNew) return texture;
    const std::string folder = side == largestSide ? "" : fmt::format("{}/", side);
    const sf::Image image = imageNamed(fmt::format("sprites/{}{}", folder, nameOf(sprite)));
    sfml::loadTexture(texture, image.getSize(), premultipliedPixels(image).data());
    texture.setSmooth(true);
    return texture;
}

} // namespace gemline::desktop
