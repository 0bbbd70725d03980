#pragma once

#include "core/util/Names.hpp"
#include "ui/draw/Geometry.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gemline::ui {

struct Colour {
    std::uint32_t rgb = 0xffffff;
    float alpha = 1;

    [[nodiscard]] constexpr Colour faded(float factor) const { return {rgb, alpha * factor}; }
    /// So far from this colour, from 0 to 1, towards another.
    [[nodiscard]] constexpr Colour towards(Colour other, float share) const {
        Colour mixed{0, alpha};
        for (const unsigned shift : {0U, 8U, 16U}) {
            const float channel = real((rgb >> shift) & 0xffU) * (1 - share) +
                                  real((other.rgb >> shift) & 0xffU) * share;
            mixed.rgb |= static_cast<std::uint32_t>(channel) << shift;
        }
        return mixed;
    }
    bool operator==(const Colour&) const = default;
};

/// A vertical gradient.
struct Paint {
    Colour top;
    Colour bottom = top;

    [[nodiscard]] constexpr Paint faded(float factor) const {
        return {top.faded(factor), bottom.faded(factor)};
    }
};

/// The few colours that a world's frame, panels and particles share.
struct Palette {
    Colour deep;
    Colour panel;
    Colour edge;
    Colour accent;
};

// clang-format off
/// The pictures that a board draws by the dozen, which are rendered beforehand at several sizes.
enum class Sprite : std::uint8_t {
    Red, Green, Blue, Yellow, Orange, Purple, White,
    Flame, Flame1, Flame2, Flame3, Flame4, Flame5, Flame6, Flame7,
    Star, Nova, Prism, Wild, Bomb, Booster, Spark, Shard, Smoke, Streak, Rays,
};
// clang-format on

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
                                         {Flame1, "special_flame_1.png"},
                                         {Flame2, "special_flame_2.png"},
                                         {Flame3, "special_flame_3.png"},
                                         {Flame4, "special_flame_4.png"},
                                         {Flame5, "special_flame_5.png"},
                                         {Flame6, "special_flame_6.png"},
                                         {Flame7, "special_flame_7.png"},
                                         {Star, "special_star.png"},
                                         {Nova, "special_nova.png"},
                                         {Prism, "prism.png"},
                                         {Wild, "wild.png"},
                                         {Bomb, "bomb.png"},
                                         {Booster, "booster.png"},
                                         {Spark, "fx_spark.png"},
                                         {Shard, "fx_shard.png"},
                                         {Smoke, "fx_smoke.png"},
                                         {Streak, "fx_streak.png"},
                                         {Rays, "fx_rays.png"}});
}

/// Soft ellipses that brighten what is behind them.
enum class Light : std::uint8_t { Glow, Ring };

struct Tint {
    Colour colour{};
    float rotation = 0; ///< In radians.
    bool glows = false; ///< It adds its light to what is behind it, and hides nothing.
};

/// Any picture of assets/, or a part of one.
struct Picture {
    std::string name;      ///< Such as "pictures/logo.png".
    Rect part{0, 0, 1, 1}; ///< As fractions of the whole. A negative width mirrors it.
    float radius = 0;      ///< Of its corners.
};

/// How all that is drawn is moved and faded, for a shake or an entrance.
struct Transform {
    Point offset{};
    float opacity = 1;
};

/// The display face is for headlines and scores. Fonts.hpp says which fonts each is made of.
enum class Face : std::uint8_t { Regular, Bold, Display };

/// As a fraction of the font's size, since hinting leaves almost nothing of a space in small text.
inline constexpr float wordSpace = 0.27F;

enum class Align : std::uint8_t { Left, Centre, Right };

/// How much of a text's width lies to the left of its anchor.
constexpr float shareBefore(Align align) {
    if (align == Align::Centre) return 0.5F;
    return align == Align::Left ? 0 : 1;
}

struct TextStyle {
    float size = 0;
    Colour colour{};
    Face face = Face::Regular;
    Align align = Align::Left;
    bool isOutlined = false; ///< With a dark edge, to be read over anything.
    float zoom = 1;          ///< For animation, since every size in use costs a page of glyphs.

    [[nodiscard]] constexpr TextStyle in(Colour other) const {
        return with(&TextStyle::colour, other);
    }
    [[nodiscard]] constexpr TextStyle sized(float other) const {
        return with(&TextStyle::size, other);
    }
    [[nodiscard]] constexpr TextStyle faded(float factor) const { return in(colour.faded(factor)); }
    [[nodiscard]] constexpr TextStyle centred() const {
        return with(&TextStyle::align, Align::Centre);
    }
    [[nodiscard]] constexpr TextStyle right() const {
        return with(&TextStyle::align, Align::Right);
    }
    [[nodiscard]] constexpr TextStyle outlined() const {
        return with(&TextStyle::isOutlined, true);
    }
    [[nodiscard]] constexpr TextStyle zoomed(float factor) const {
        return with(&TextStyle::zoom, factor);
    }

private:
    template <class Value>
    [[nodiscard]] constexpr TextStyle with(Value TextStyle::* field, Value value) const {
        TextStyle changed = *this;
        changed.*field = value;
        return changed;
    }
};

/// All that layout needs to know of the fonts.
class TextMeasurer {
public:
    TextMeasurer() = default;
    virtual ~TextMeasurer() = default;
    TextMeasurer(const TextMeasurer&) = delete;
    TextMeasurer(TextMeasurer&&) = delete;
    TextMeasurer& operator=(const TextMeasurer&) = delete;
    TextMeasurer& operator=(TextMeasurer&&) = delete;

    /// In pixels to the unit. Hinting makes a text's width depend on it.
    virtual void setScale(float scale) = 0;
    virtual float widthOf(std::string_view text, TextStyle style) = 0;
};

/// What the screens draw on: the window, or in tests a recorder.
class Surface : public TextMeasurer {
public:
    /// Starts a frame, with so many pixels to the unit.
    virtual void begin(float scale, Colour background) = 0;

    /// A painting that covers the whole window, but for `hidden`, which something opaque will.
    /// @returns false, having drawn nothing, until it has been loaded on another thread.
    virtual bool backdrop(std::string_view name, float opacity, Rect hidden) = 0;
    virtual void picture(const Picture& picture, Rect rect, Tint tint) = 0;

    virtual void fill(Rect rect, float radius, Paint paint) = 0;
    virtual void outline(Rect rect, float radius, float thickness, Colour colour) = 0;
    virtual void line(Point from, Point to, float thickness, Colour colour) = 0;
    virtual void sprite(Sprite sprite, Rect rect, Tint tint) = 0;
    virtual void light(Light light, Rect rect, Tint tint) = 0;

    /// One line of UTF-8, with its capitals centred on `anchor.y`.
    virtual void text(std::string_view text, Point anchor, TextStyle style) = 0;

    Palette palette{};
    std::string_view gemSet{}; ///< Empty for the sprites.
    Transform transform{};

private:
    friend class ScopedClip;

    /// Confines what is drawn from now on.
    virtual void clip(std::optional<Rect> rect) = 0;

    std::optional<Rect> confinedTo_;
};

/// Confines what is drawn while it lives, within any clip around it.
class ScopedClip {
public:
    ScopedClip(Surface& surface, Rect rect) : surface_(surface), outer_(surface.confinedTo_) {
        surface.clip(surface.confinedTo_ = outer_ ? outer_->overlapWith(rect) : rect);
    }
    ~ScopedClip() { surface_.clip(surface_.confinedTo_ = outer_); }
    ScopedClip(const ScopedClip&) = delete;
    ScopedClip(ScopedClip&&) = delete;
    ScopedClip& operator=(const ScopedClip&) = delete;
    ScopedClip& operator=(ScopedClip&&) = delete;

private:
    Surface& surface_;
    std::optional<Rect> outer_;
};

/// Moves and fades what is drawn while it lives, on top of any transform around it.
class ScopedTransform {
public:
    ScopedTransform(Surface& surface, Transform transform)
        : surface_(surface), outer_(surface.transform) {
        surface.transform = {outer_.offset + transform.offset, outer_.opacity * transform.opacity};
    }
    ~ScopedTransform() { surface_.transform = outer_; }
    ScopedTransform(const ScopedTransform&) = delete;
    ScopedTransform(ScopedTransform&&) = delete;
    ScopedTransform& operator=(const ScopedTransform&) = delete;
    ScopedTransform& operator=(ScopedTransform&&) = delete;

private:
    Surface& surface_;
    Transform outer_;
};

} // namespace gemline::ui
