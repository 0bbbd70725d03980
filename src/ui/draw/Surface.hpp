#pragma once

#include "core/Names.hpp"
#include "ui/draw/Geometry.hpp"

#include <cstdint>
#include <optional>
#include <string_view>

namespace gemline::ui {

struct Colour {
    std::uint32_t rgb = 0xffffff;
    float alpha = 1;

    [[nodiscard]] constexpr Colour faded(float factor) const { return {rgb, alpha * factor}; }
    bool operator==(const Colour&) const = default;
};

/// A vertical gradient.
struct Paint {
    Colour top;
    Colour bottom = top;
};

enum class Sprite : std::uint8_t {
    Red,
    Green,
    Blue,
    Yellow,
    Orange,
    Purple,
    White,
    Flame,
    Star,
    Nova,
    Prism,
    Wild,
    Bomb,
    Booster,
    Spark,
    Shard,
};

/// The files in assets/sprites.
constexpr auto namesOf(Sprite /*tag*/) {
    using enum Sprite;
    return std::to_array<Named<Sprite>>({{Red, "gem_red.png"},
                                         {Green, "gem_green.png"},
                                         {Blue, "gem_blue.png"},
                                         {Yellow, "gem_yellow.png"},
                                         {Orange, "gem_orange.png"},
                                         {Purple, "gem_purple.png"},
                                         {White, "gem_white.png"},
                                         {Flame, "special_flame.png"},
                                         {Star, "special_star.png"},
                                         {Nova, "special_nova.png"},
                                         {Prism, "prism.png"},
                                         {Wild, "wild.png"},
                                         {Bomb, "bomb.png"},
                                         {Booster, "booster.png"},
                                         {Spark, "fx_spark.png"},
                                         {Shard, "fx_shard.png"}});
}

/// Soft ellipses that brighten what is behind them.
enum class Light : std::uint8_t { Glow, Ring };

struct Tint {
    Colour colour{};
    float rotation = 0; ///< In radians.
};

enum class Align : std::uint8_t { Left, Centre, Right };

/// How much of a text's width lies to the left of its anchor.
constexpr float shareBefore(Align align) {
    if (align == Align::Centre) return 0.5F;
    return align == Align::Left ? 0 : 1;
}

struct TextStyle {
    float size = 0;
    Colour colour{};
    bool bold = false;
    Align align = Align::Left;

    [[nodiscard]] constexpr TextStyle in(Colour other) const { return {size, other, bold, align}; }
    [[nodiscard]] constexpr TextStyle centred() const {
        return {size, colour, bold, Align::Centre};
    }
    [[nodiscard]] constexpr TextStyle right() const { return {size, colour, bold, Align::Right}; }
};

/// What the screens draw on: the window, or in tests a recorder.
class Surface {
public:
    Surface() = default;
    virtual ~Surface() = default;
    Surface(const Surface&) = delete;
    Surface(Surface&&) = delete;
    Surface& operator=(const Surface&) = delete;
    Surface& operator=(Surface&&) = delete;

    /// Starts a frame, with so many pixels to the unit.
    virtual void begin(float scale, Colour background) = 0;

    virtual void fill(Rect rect, float radius, Paint paint) = 0;
    virtual void outline(Rect rect, float radius, float thickness, Colour colour) = 0;
    virtual void line(Point from, Point to, float thickness, Colour colour) = 0;
    virtual void sprite(Sprite sprite, Rect rect, Tint tint) = 0;
    virtual void light(Light light, Rect rect, Tint tint) = 0;

    /// One line of UTF-8, with its capitals centred on `anchor.y`.
    virtual void text(std::string_view text, Point anchor, TextStyle style) = 0;
    virtual float widthOf(std::string_view text, TextStyle style) = 0;

    /// Confines what is drawn from now on.
    virtual void clip(std::optional<Rect> rect) = 0;
};

} // namespace gemline::ui
