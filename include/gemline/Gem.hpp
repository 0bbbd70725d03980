#pragma once

#include <gemline/Canvas.hpp>
#include <gemline/Random.hpp>

#include <cstdint>
#include <string>

namespace gemline {

enum class GemType : std::uint8_t { Green, Blue, Orange };

/// What a piece does beyond having a colour and points.
enum class GemPower : std::uint8_t {
    None,
    Wild,    ///< Shares a block with both neighbours, whatever their colours.
    Booster, ///< Adds 3 to its block's multiplier, where any other gem adds 1.
    Bomb,    ///< Blows up its neighbours when played. A GemList merely holds it.
};

/// One piece of Gem Row.
class Gem {
public:
    /// A random colour, and random points from 0, 5, ..., 50.
    Gem();
    explicit Gem(Random& random);
    constexpr Gem(GemType type, int points, GemPower power = GemPower::None)
        : points_(points), type_(type), power_(power) {}

    [[nodiscard]] constexpr GemType getType() const { return type_; }
    [[nodiscard]] constexpr int getPoints() const { return points_; }
    [[nodiscard]] constexpr GemPower getPower() const { return power_; }

    /// "GREEN 10"; with a power, "WILD 10", "GREEN 10 BOOSTER" or "BOMB".
    [[nodiscard]] std::string toString() const;

    /// Draws the gem's picture centred on (x, y), and its points in white over that.
    void draw(Canvas& canvas, double x, double y) const;

    bool operator==(const Gem&) const = default;

private:
    int points_;
    GemType type_;
    GemPower power_;
};

} // namespace gemline
