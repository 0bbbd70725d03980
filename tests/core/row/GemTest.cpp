#include "support/Catch.hpp"

#include <gemline/Canvas.hpp>
#include <gemline/GemList.hpp>

#include <fmt/format.h>

#include <set>
#include <vector>

namespace gemline::test {
namespace {

class ListingCanvas final : public Canvas {
public:
    void drawImage(std::string_view name, double x, double y) override { note(name, x, y); }
    void drawWhiteText(std::string_view text, double x, double y) override { note(text, x, y); }
    [[nodiscard]] double indexToX(int index) const override { return 10 * index + 5; }

    [[nodiscard]] const std::string& listing() const { return listing_; }

private:
    void note(std::string_view what, double x, double y) {
        listing_ += fmt::format("{}@{},{} ", what, x, y);
    }

    std::string listing_;
};

std::string drawingOf(const Gem& gem) {
    ListingCanvas canvas;
    gem.draw(canvas, 1, 2);
    return canvas.listing();
}

} // namespace

TEST_CASE("A gem prints as in the specification") {
    CHECK(Gem(GemType::Green, 10).toString() == "GREEN 10");
    CHECK(Gem(GemType::Blue, 20).toString() == "BLUE 20");
    const Gem gem(GemType::Orange, 30);
    CHECK(gem.toString() == "ORANGE 30");
    CHECK(gem.getType() == GemType::Orange);
    CHECK(gem.getPoints() == 30);
}

TEST_CASE("Random gems take every colour with every multiple of 5 from 0 to 50") {
    Random random(1);
    std::set<std::pair<GemType, int>> seen;
    for (int i = 0; i < 2000; ++i) {
        const Gem gem(random);
        seen.emplace(gem.getType(), gem.getPoints());
    }
    seen.emplace(GemType::Blue, Gem().getPoints());
    CHECK(seen.size() == 33);
    for (int points = 0; points <= 50; points += 5) CHECK(seen.contains({GemType::Green, points}));
}

TEST_CASE("A gem draws its picture and then its points") {
    CHECK(drawingOf({GemType::Green, 0}) == "gem_green.png@1,2 0@1,2 ");
    CHECK(drawingOf({GemType::Blue, 5, GemPower::Wild}) == "wild.png@1,2 5@1,2 ");
    CHECK(drawingOf({GemType::Blue, 0, GemPower::Bomb}) == "bomb.png@1,2 ");
    CHECK(drawingOf({GemType::Blue, 5, GemPower::Booster}) ==
          "gem_blue.png@1,2 booster.png@1,2 5@1,2 ");
}

TEST_CASE("A list draws each gem where the canvas says") {
    GemList list;
    list.insertBefore({GemType::Blue, 20}, 0);
    list.insertBefore({GemType::Orange, 30}, 1);
    ListingCanvas canvas;
    list.draw(canvas, 7);
    CHECK(canvas.listing() == "gem_blue.png@5,7 20@5,7 gem_orange.png@15,7 30@15,7 ");
}

} // namespace gemline::test
