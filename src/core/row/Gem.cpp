#include <gemline/Gem.hpp>

#include "core/row/GemKinds.hpp"
#include "core/util/Entropy.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

namespace gemline {

Gem::Gem() : Gem(entropy()) {}

Gem::Gem(Random& random)
    : points_(pointStep * random.below(pointValues)),
      type_(static_cast<GemType>(random.below(gemColours))), power_(GemPower::None) {}

std::string Gem::toString() const {
    if (power_ == GemPower::Bomb) return "BOMB";
    if (power_ == GemPower::Wild) return fmt::format("WILD {}", points_);
    return fmt::format("{} {}{}", upperCase(nameOf(type_)), points_,
                       power_ == GemPower::Booster ? " BOOSTER" : "");
}

void Gem::draw(Canvas& canvas, double x, double y) const {
    if (power_ == GemPower::Bomb) {
        canvas.drawImage("bomb.png", x, y);
        return;
    }
    const bool wild = power_ == GemPower::Wild;
    canvas.drawImage(wild ? "wild.png" : fmt::format("gem_{}.png", nameOf(type_)), x, y);
    if (power_ == GemPower::Booster) canvas.drawImage("booster.png", x, y);
    canvas.drawWhiteText(std::to_string(points_), x, y);
}

} // namespace gemline
