#include "ui/draw/Tiles.hpp"

#include "ui/draw/Primitives.hpp"
#include "ui/draw/TerrainLooks.hpp"
#include "ui/draw/Theme.hpp"
#include <fmt/format.h>

namespace gemline::ui {
namespace {

Sprite flameAt(float seconds) {
    using enum Sprite;
    constexpr std::array frames{Flame, Flame1, Flame2, Flame3, Flame4, Flame5, Flame6, Flame7};
    constexpr float framesASecond = 10;
    return frames.at(static_cast<std::size_t>(seconds * framesASecond) % frames.size());
}

/// In the player's set. A special that stands for any colour has no gem.
void drawBareGem(Surface& surface, char letter, Rect square, Tint tint) {
    if (letter == cleared) return;
    if (surface.gemSet.empty()) return surface.sprite(spriteOfGem(letter), square, tint);
    surface.picture(
        {fmt::format("pictures/gems_{}_{}.png", surface.gemSet, lookUp(colourNames, letter))},
        square, tint);
}

void drawGem(Surface& surface, Tile tile, const TilePose& pose) {
    const auto squareOf = [&](float scale, float down) {
        return Rect::square(pose.centre + Point{0, down * pose.size}, pose.size * scale);
    };
    const auto layer = [&](Sprite sprite, float scale, float turn, float down = 0) {
        surface.sprite(sprite, squareOf(scale, down), {Colour{}.faded(pose.alpha), turn});
    };
    const auto gem = [&](float scale, float down = 0) {
        drawBareGem(surface, tile.letter, squareOf(scale, down),
                    {Colour{}.faded(pose.alpha), pose.turn});
    };
    const float pulse = std::sin(3 * pose.seconds);
    switch (tile.special) {
    case Special::None: return gem(1);
    case Special::Prism:
        return layer(Sprite::Prism, 1.08F + 0.03F * pulse, pose.turn + pose.seconds / 2);
    case Special::Flame: layer(flameAt(pose.seconds), 1.3F, 0, -0.1F); return gem(0.8F, 0.05F);
    case Special::Nova: layer(Sprite::Nova, 1.25F, pose.seconds); return gem(0.74F);
    case Special::Star: gem(1); return layer(Sprite::Star, 1.1F + 0.08F * pulse, 0);
    }
}

/// It throbs once it is short. A sample, such as a goal's picture, has no count.
void drawFusedGem(Surface& surface, Tile tile, const TilePose& pose) {
    const bool isShort = tile.fuse > 0 && tile.fuse <= shortFuse;
    const float throb = 0.5F + 0.5F * std::sin(7 * pose.seconds);
    if (isShort)
        drawGlow(surface, pose.centre, pose.size * (1.6F + 0.3F * throb),
                 theme::bad.faded(pose.alpha * 0.9F));
    TilePose gem = pose;
    gem.size *= 0.86F;
    if (tile.isGem()) drawGem(surface, tile, gem);
    drawIcon(surface, lookOf(tile.terrain).picture, pose.centre, pose.size,
             Colour{}.faded(pose.alpha));
    surface.sprite(Sprite::Spark,
                   Rect::square(pose.centre + Point{0.375F, -0.37F} * pose.size,
                                pose.size * (0.35F + 0.2F * throb)),
                   {theme::gold.faded(pose.alpha), 3 * pose.seconds, true});
    if (tile.fuse > 0)
        drawCount(surface, tile.fuse, pose.centre + Point{0.23F, 0.23F} * pose.size, pose.size,
                  (isShort ? theme::bad : theme::white).faded(pose.alpha));
}

} // namespace

void drawCount(Surface& surface, int count, Point centre, float cellSize, Colour colour) {
    if (cellSize < smallestCellWithACount) return;
    const TextStyle style = cellSize < 50 ? theme::strong.sized(theme::small.size) : theme::large;
    surface.text(std::to_string(count), centre, style.in(colour).centred());
}

Sprite spriteOfGem(char letter) {
    using enum Sprite;
    constexpr auto sprites = std::to_array<Entry<char, Sprite>>({{'r', Red},
                                                                 {'g', Green},
                                                                 {'b', Blue},
                                                                 {'y', Yellow},
                                                                 {'o', Orange},
                                                                 {'p', Purple},
                                                                 {'w', White}});
    return lookUp(sprites, letter);
}

void drawTile(Surface& surface, Tile tile, const TilePose& pose) {
    if (layerOf(tile.terrain) == Layer::Rider) return drawFusedGem(surface, tile, pose);
    if (tile.isGem()) drawGem(surface, tile, pose);
    const std::string_view picture = lookOf(tile.terrain).picture;
    if (!picture.empty())
        drawIcon(surface, picture, pose.centre, pose.size * 1.03F, Colour{}.faded(pose.alpha));
}

Colour colourOf(Tile tile) {
    return tile.letter == colourless ? lookOf(tile.terrain).debris
                                     : lookUp(theme::gems, tile.letter);
}

Tile sampleOf(Terrain terrain) {
    return {layerOf(terrain) == Layer::Rider ? 'r' : cleared, Special::None, terrain};
}

} // namespace gemline::ui
