#include "ui/draw/Tiles.hpp"

#include "ui/draw/Primitives.hpp"
#include "ui/draw/TerrainLooks.hpp"
#include "ui/draw/Theme.hpp"

namespace gemline::ui {
namespace {

Sprite flameAt(float seconds) {
    using enum Sprite;
    constexpr std::array frames{Flame, Flame1, Flame2, Flame3, Flame4, Flame5, Flame6, Flame7};
    constexpr float framesASecond = 10;
    return frames.at(static_cast<std::size_t>(seconds * framesASecond) % frames.size());
}

void drawGem(Surface& surface, Tile tile, const TilePose& pose) {
    const auto layer = [&](Sprite sprite, float scale, float turn, float down = 0) {
        surface.sprite(sprite,
                       Rect::square(pose.centre + Point{0, down * pose.size}, pose.size * scale),
                       {Colour{}.faded(pose.alpha), turn});
    };
    const float pulse = std::sin(3 * pose.seconds);
    switch (tile.special) {
    case Special::None: return layer(spriteOfGem(tile.letter), 1, pose.turn);
    case Special::Prism:
        return layer(Sprite::Prism, 1.08F + 0.03F * pulse, pose.turn + pose.seconds / 2);
    case Special::Flame:
        layer(flameAt(pose.seconds), 1.3F, 0, -0.1F);
        return layer(spriteOfGem(tile.letter), 0.8F, pose.turn, 0.05F);
    case Special::Nova:
        layer(Sprite::Nova, 1.25F, pose.seconds);
        return layer(spriteOfGem(tile.letter), 0.74F, pose.turn);
    case Special::Star:
        layer(spriteOfGem(tile.letter), 1, pose.turn);
        return layer(Sprite::Star, 1.1F + 0.08F * pulse, 0);
    }
}

} // namespace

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
    if (tile.isGem()) drawGem(surface, tile, pose);
    const std::string_view picture = lookOf(tile.terrain).picture;
    if (!picture.empty())
        drawIcon(surface, picture, pose.centre, pose.size * 1.03F, Colour{}.faded(pose.alpha));
}

Colour colourOf(Tile tile) {
    return tile.letter == colourless ? lookOf(tile.terrain).debris
                                     : lookUp(theme::gems, tile.letter);
}

Tile sampleOf(Special special) {
    if (special == Special::Prism) return prismTile;
    return {special == Special::Flame ? 'b' : 'r', special};
}

} // namespace gemline::ui
